import { serve } from "../server/node/serve.js";

serve();

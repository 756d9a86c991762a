import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const shared = { testTimeout: 120_000, hookTimeout: 300_000 };

export default defineConfig({
  resolve: {
    // Generated modules import the runtime by its published name.
    alias: { "malady/runtime": fileURLToPath(new URL("src/runtime/index.ts", import.meta.url)) },
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          ...shared,
          name: "core",
          include: ["test/**/*.test.ts"],
          exclude: ["test/clients/**", "test/fixtures/**"],
        },
      },
      {
        extends: true,
        test: {
          ...shared,
          name: "clients",
          include: ["test/clients/**/*.test.ts"],
          fileParallelism: false,
        },
      },
    ],
  },
});

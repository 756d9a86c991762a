import { Option } from "commander";

/** A flag that can be given several times. Its value is the list of what was given. */
export function repeatable(flags: string, description: string): Option {
  return new Option(flags, description)
    .argParser((value: string, earlier: string[]) => [...earlier, value])
    .default([], "none");
}

export function fromFlag(): Option {
  return repeatable("--from <PATH>", "add the definitions of a file or folder");
}

export function statFlag(): Option {
  return repeatable("--stat <NAME=N>", "a base stat of the subject, such as CON=12");
}

// Loaded before the command, to fail as a disk does. FAULT is a function of `fs`, a code, and a pattern for its paths.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const [syscall, code, pattern] = process.env.FAULT.split(" ");
const real = fs[syscall];
fs[syscall] = (path, ...rest) => {
  if (new RegExp(pattern).test(String(path))) throw Object.assign(new Error(code), { code, syscall });
  return real(path, ...rest);
};
syncBuiltinESMExports();

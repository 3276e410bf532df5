// Loaded before the command. There is room for only the start of any file whose name begins with FILE. As on a real
// disk, the write that fills it reports no error, only fewer bytes; the next one fails.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { basename } from "node:path";

const ROOM = 50;
const { openSync, writeSync, writeFileSync } = fs;
const cramped = new Map();
const isCramped = (path) => basename(String(path)).startsWith(process.env.FILE);
const full = () => Object.assign(new Error("ENOSPC"), { code: "ENOSPC", syscall: "write" });

fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  cramped.set(descriptor, isCramped(path));
  return descriptor;
};
fs.writeSync = (descriptor, data, ...rest) => {
  if (!cramped.get(descriptor)) return writeSync(descriptor, data, ...rest);
  if (fs.fstatSync(descriptor).size >= ROOM) throw full();
  return writeSync(descriptor, Buffer.from(data).subarray(0, ROOM));
};
fs.writeFileSync = (path, data, ...rest) => {
  if (!isCramped(path)) return writeFileSync(path, data, ...rest);
  writeFileSync(path, Buffer.from(data).subarray(0, ROOM));
  throw full();
};
syncBuiltinESMExports();

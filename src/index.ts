export { type BuildOptions, type BuildResult, build } from "./project/build.ts";

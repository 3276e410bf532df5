import "./compile.ts";
import { bundle } from "./bundle.ts";

await bundle();

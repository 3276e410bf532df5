export default async function compile() {
  await import("../../scripts/compile.ts");
}

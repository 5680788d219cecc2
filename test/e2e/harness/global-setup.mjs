import { shippedBuild } from './shipped-build.mjs';

export async function setup() {
  await shippedBuild();
}

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { libraries, packages, readManifest, root } from "../../scripts/build/workspace.mjs";

const manifest = readManifest(root);
const specs = (ranges = {}) => Object.entries(ranges).map(([name, to]) => `${name}@${String(to)}`);

describe("the root package", () => {
  it.each(["dependencies", "optionalDependencies", "peerDependencies"])(
    "has exactly the third-party %s of the libraries",
    (field) => {
      const thirdParty = libraries
        .flatMap((library) => specs(library.manifest[field]))
        .filter((spec) => !spec.startsWith("@burn0/"));
      expect(new Set(specs(manifest[field]))).toEqual(new Set(thirdParty));
    },
  );

  it("names nothing that only the workspace can supply", () => {
    const { dependencies, devDependencies, peerDependencies } = manifest;
    const all = specs({ ...dependencies, ...devDependencies, ...peerDependencies });
    expect(all.filter((spec) => /^@burn0\/|@(workspace|link|file|catalog):/.test(spec))).toEqual(
      [],
    );
  });
});

describe.each(packages)("$name", ({ dir, manifest: own }) => {
  it("has a README", () => {
    expect(existsSync(join(dir, "README.md"))).toBe(true);
  });

  it("has the root's version and licence", () => {
    expect(own).toMatchObject({ version: manifest.version, license: "MIT" });
  });

  it("makes nobody install a peer", () => {
    const peers = Object.keys(own.peerDependencies ?? {});
    expect(peers.filter((name) => !own.peerDependenciesMeta?.[name]?.optional)).toEqual([]);
  });
});

it("keeps download addresses out of the lock file, so that it works with any registry", () => {
  const lines = readFileSync(join(root, "pnpm-lock.yaml"), "utf8").split("\n");
  const addressed = lines.filter((line) => /tarball:|:\/\//.test(line));
  expect(addressed.filter((line) => !/^\s*deprecated:/.test(line))).toEqual([]);
});

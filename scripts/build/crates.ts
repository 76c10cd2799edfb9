import { dirname } from 'node:path'
import { WASM_TARGET } from '../setup/rust.ts'
import { Failure, output } from '../shell.ts'

type Metadata = {
  packages: { id: string; manifest_path: string; targets: { kind: string[] }[] }[]
  resolve: {
    root: string
    nodes: { id: string; deps: { pkg: string; dep_kinds: { kind: string | null }[] }[] }[]
  }
}

/** The source folders of the crates that are linked into the wasm. */
export function linkedCrates(): string[] {
  const args = ['metadata', '--format-version=1', '--all-features']
  const json = output('cargo', [...args, `--filter-platform=${WASM_TARGET}`])
  if (!json) throw new Failure('Cargo could not get the dependencies. To see why: cargo fetch')
  const { packages, resolve }: Metadata = JSON.parse(json)

  const libraries = packages.filter(({ targets }) => !targets[0].kind.includes('proc-macro'))
  const linked = new Set([resolve.root])
  for (const id of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      const atRunTime = dep_kinds.some(({ kind }) => kind === null)
      if (atRunTime && libraries.some((library) => library.id === pkg)) linked.add(pkg)
    }
  }
  return libraries
    .filter(({ id }) => linked.has(id) && id !== resolve.root)
    .map((crate) => dirname(crate.manifest_path))
}

import type { SpawnSyncOptions } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { attempt, output, say, which } from '../shell.ts'

/** A place for a tool outside the checkout, so that every clone shares it. */
export function cachePath(...parts: string[]): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'nqueens-viewer', ...parts)
}

/** Installs conda-forge packages into a folder, if this machine has a conda client. */
export function installWithConda(folder: string, packages: string[]): boolean {
  const conda = which('micromamba', 'mamba', 'conda')
  if (!conda) return false
  say(`Installing ${packages.join(', ')} from conda-forge into ${folder}`)
  const args = ['create', '--yes', '--quiet', '--prefix', folder, '--override-channels']
  return attempt(conda, [...args, '--channel', 'conda-forge', ...packages], { stdio: [0, 2, 2] })
}

/** Installs Debian packages, if that can be done without asking for a password. */
export function installWithApt(packages: string[]): boolean {
  const isRoot = process.getuid?.() === 0
  if (!which('apt-get') || (!isRoot && output('sudo', ['-n', 'true']) === undefined)) return false
  say(`Installing ${packages.join(', ')} with apt-get`)
  const apt = (...args: string[]) => {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args]
    const quietly: SpawnSyncOptions = { stdio: ['ignore', 'ignore', 'inherit'] }
    return isRoot
      ? attempt('env', command, quietly)
      : attempt('sudo', ['-n', 'env', ...command], quietly)
  }
  // One unreachable source fails the update, though the others may have all that is needed.
  apt('update')
  return apt('install', '--yes', '--no-install-recommends', ...packages)
}

import { defineConfig } from '@playwright/test'
import { launchOptions } from './scripts/chromium.ts'

export default defineConfig({
  testDir: 'tests/browser',
  // This one has no `paths`, so that 'nqueens-viewer' means the built package.
  tsconfig: './tsconfig.lib.json',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: launchOptions(), locale: 'en-US', viewport: { width: 1280, height: 720 } },
})

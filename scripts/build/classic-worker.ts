import type { CrxPlugin } from '@crxjs/vite-plugin';
import { build, type Rolldown } from 'vite';

const FILE_NAME = 'worker.js';

/** Builds the worker as one classic script. As modules that it shared with the pages, it would wake later. */
export function classicWorker(source: string, browser: 'chrome' | 'firefox'): CrxPlugin {
  return {
    name: 'classic-worker',
    enforce: 'post',
    async generateBundle() {
      const { output } = (await build({
        configFile: false,
        logLevel: 'warn',
        build: {
          write: false,
          target: 'es2023',
          license: { fileName: 'LICENSES-worker.md' },
          chunkSizeWarningLimit: 1000,
          rolldownOptions: {
            input: source,
            // One character beyond ASCII would have the browser hold the whole script in two bytes each.
            output: { format: 'iife', entryFileNames: FILE_NAME, minify: { codegen: { asciiOnly: true } } },
          },
        },
      })) as Rolldown.RolldownOutput;
      for (const file of output) {
        const content = file.type === 'chunk' ? file.code : file.source;
        this.emitFile({ type: 'asset', fileName: file.fileName, source: content });
      }
    },
    renderCrxManifest: (manifest) => ({
      ...manifest,
      background: browser === 'chrome' ? { service_worker: FILE_NAME } : { scripts: [FILE_NAME] },
    }),
  };
}

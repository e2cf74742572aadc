# For pnpm, which otherwise stops to ask. esbuild works without its install script.
allowBuilds:
  esbuild: false

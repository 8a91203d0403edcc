// The files that several linters check.

export const JAVASCRIPT_SOURCE = /\.([cm]?[jt]sx?|vue|svelte|astro)$/;
export const PYTHON_SOURCE = /\.pyi?$/;

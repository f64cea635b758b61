// What build.mjs defines, and the files that it reads as text.

declare const PARTS: Record<string, { name: string; path: string; size: number }[]>;
declare const SAMPLES: Record<string, { file: string; code: string; part?: string }>;
declare const EXAMPLES: string[];
declare const PYODIDE_LOCK: string;
/** The project's address, or "". */
declare const HOME: string;
/** Where baem.jar is to be had, or "". */
declare const JAR_ADDRESS: string;

declare module "text:*" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs";

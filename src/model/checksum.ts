/**
 * Eight hexadecimal digits that tell contents apart where nobody is trying to make two alike. Loading node:crypto for
 * a real hash would take a hook several milliseconds.
 */
export function checksumOf(content: string | Uint8Array): string {
  return process.getBuiltinModule('node:zlib').crc32(content).toString(16).padStart(8, '0');
}

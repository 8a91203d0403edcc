/** Stops reading once there is more than `maxBytes`. */
export async function readStandardBytes(maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return Buffer.concat(chunks);
}

export async function readStandardInput(): Promise<string> {
  return process.stdin.isTTY ? '' : new TextDecoder().decode(await readStandardBytes(Infinity));
}

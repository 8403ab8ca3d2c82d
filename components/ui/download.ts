/** Where decimals have a comma, Excel expects semicolons between cells. */
export function usesDecimalComma(): boolean {
  return (0.5).toLocaleString().includes(',');
}

/** The browser streams it to disk, and shows its progress or its failure. */
export function download(address: string, fileName: string): void {
  const link = document.createElement('a');
  link.href = address;
  link.download = fileName;
  link.click();
}

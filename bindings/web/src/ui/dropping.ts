// The files of a drop, with those inside any folders.

/** A file, and its path from the folder that was dropped. */
export interface NamedFile {
  name: string;
  file: File;
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A reader gives a large folder a portion at a time.
  for (;;) {
    const portion = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (portion.length === 0) return entries;
    entries.push(...portion);
  }
}

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const entries = await entriesOf(entry as FileSystemDirectoryEntry);
  const visible = entries.filter(({ name }) => !name.startsWith("."));
  return (await Promise.all(visible.map(filesIn))).flat();
}

/** A folder that the browser cannot list counts as a file, which then cannot be read. */
export async function droppedFiles({ items }: DataTransfer): Promise<NamedFile[]> {
  const found = [...items].map(async (item) => {
    const file = item.getAsFile();
    const entry = item.webkitGetAsEntry();
    const itself = file ? [{ name: file.name, file }] : [];
    return entry?.isDirectory ? filesIn(entry).catch(() => itself) : itself;
  });
  return (await Promise.all(found)).flat();
}

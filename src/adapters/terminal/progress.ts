import { SingleBar } from "cli-progress";

/** Runs synchronous work with a progress bar on stderr, if that is a terminal. `advance` takes how much is done. */
export const withProgress = <A>(label: string, total: number, work: (advance: (done: number) => void) => A): A => {
  if (!process.stderr.isTTY) return work(() => {});
  const format = `${label} {bar} {percentage}%`;
  const progress = new SingleBar({ format, clearOnComplete: true, barCompleteChar: "█", barIncompleteChar: "░" });
  progress.start(total, 0);
  try {
    return work((done) => progress.update(done));
  } finally {
    progress.stop();
  }
};

#!/usr/bin/env node
import { version } from "../../package.json";
import { serializeProgram } from "../basic/source/write.ts";
import { getListingLines } from "../games/memori/listing/listing.ts";
import { type CliError, createError, formatError } from "../i18n/errors.ts";
import { parseCommandLine } from "./command-line.ts";
import { loadRom } from "./rom-file.ts";
import { startServer } from "./server.ts";

const { command, romPath, deal, port, catalog, errors } = parseCommandLine(process.argv.slice(2));

function reportFailure(error: unknown): void {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

function reportErrors(cliErrors: readonly CliError[]): void {
  for (const error of cliErrors) reportFailure(formatError(error, catalog));
}

function reportListenError({ code = "" }: NodeJS.ErrnoException): void {
  const isPortInUse = code === "EADDRINUSE";
  reportErrors([
    isPortInUse ? createError("portInUse", port) : createError("listenFailed", port, code),
  ]);
}

async function runCommand(): Promise<void> {
  if (errors.length > 0) return reportErrors(errors);
  if (command === "help") return console.log(catalog.cli.help);
  if (command === "version") return console.log(version);

  const { rom, errors: romErrors } = await loadRom(romPath);
  if (romErrors.length > 0) reportErrors(romErrors);
  else if (command === "check") console.log(JSON.stringify(rom));
  else if (command === "listing")
    process.stdout.write(
      serializeProgram(getListingLines({ rom, deal, messages: catalog.listing })),
    );
  else
    await startServer(romPath, port).then(
      (url) => console.log(catalog.cli.serving(url)),
      reportListenError,
    );
}

// EPIPE is not a failure: a consumer such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(error);
});

await runCommand().catch(reportFailure);

import { createApp } from "./web/bootstrap/create-app.ts";
import { startApp } from "./web/bootstrap/start-app.ts";

// The error listener in index.html displays the failure.
startApp(createApp()).catch(reportError);

/** The page, with a server as its host. */

import { useHost } from "./host/host.js";
import { server } from "./host/server.js";
import { loadCatalogue } from "./lib/catalogue.js";
import { PAGES } from "./pages/all.js";
import { startRouter } from "./ui/router.js";

useHost(server);
await loadCatalogue("en");
startRouter(PAGES);

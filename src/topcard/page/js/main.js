/** Which page each address shows. */

import { useHost } from "./host/host.js";
import { server } from "./host/server.js";
import { loadCatalogue } from "./lib/catalogue.js";
import { showClass } from "./pages/class.js";
import { showHome } from "./pages/home.js";
import { showJoin } from "./pages/join.js";
import { showPrint } from "./pages/print.js";
import { showReplay } from "./pages/replay.js";
import { showRules } from "./pages/rules.js";
import { showSetup } from "./pages/setup.js";
import { showTable } from "./pages/table.js";
import { startRouter } from "./ui/router.js";

useHost(server);
await loadCatalogue("en");
startRouter({
  "": showHome,
  new: showSetup,
  join: showJoin,
  t: showTable,
  class: showClass,
  replay: showReplay,
  print: showPrint,
  rules: showRules,
});

/** Which page each address shows. */

import { showClass } from "./class.js";
import { showHome } from "./home.js";
import { showJoin } from "./join.js";
import { showPrint } from "./print.js";
import { showReplay } from "./replay.js";
import { showRules } from "./rules.js";
import { showSetup } from "./setup.js";
import { showTable } from "./table.js";

export const PAGES = {
  "": showHome,
  new: showSetup,
  join: showJoin,
  t: showTable,
  class: showClass,
  replay: showReplay,
  print: showPrint,
  rules: showRules,
};

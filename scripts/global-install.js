// To prepare `npm install --global <git URL>`, npm runs a second global install in a temporary clone. That one links
// the clone into the package's place, so the files would vanish with the clone. Put a real folder back.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import path from "node:path";

const { npm_config_cache: cache, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
const clone = realpathSync(".");

if (cache && prefix && name && existsSync(cache) && clone.startsWith(realpathSync(cache) + path.sep)) {
  const place = path.join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (existsSync(place) && realpathSync(place) === clone) {
    unlinkSync(place);
    mkdirSync(place);
  }
}

import { following } from "../../widgets/core/following.js";
import { pythonsHtml } from "./pythons-html.js";

export default following("class-sizes", pythonsHtml);

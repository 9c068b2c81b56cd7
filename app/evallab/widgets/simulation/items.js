import build from "../threshold/items.js";
import { following } from "./following.js";
import { thresholdBulk, thresholdData } from "./payloads.js";

export default following(build, thresholdBulk, thresholdData);

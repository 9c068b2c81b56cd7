import build from "../threshold/threshold.js";
import { following } from "./following.js";
import { thresholdBulk, thresholdData } from "./payloads.js";

export default following(build, thresholdBulk, thresholdData);

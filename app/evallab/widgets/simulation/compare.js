import build from "../compare/compare.js";
import { following } from "./following.js";
import { compareBulk, compareData } from "./payloads.js";

export default following(build, compareBulk, compareData);

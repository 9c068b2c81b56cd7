"""Runs the modules that need no page in Node.js."""

import json
import subprocess

from evallab.api.encoding import encode
from evallab.widgets.files import PACKAGE, definitions

_RUNNER = """
import { readFileSync } from "node:fs";
const { definitions, modules, calls } = JSON.parse(readFileSync(0, "utf8"));
globalThis.evallabDefinitions = definitions;
const all = Object.assign({}, ...(await Promise.all(modules.map((module) => import(module)))));
const call = new Function(...Object.keys(all), `return ${process.argv[1]}`)(...Object.values(all));
const plain = (_, value) => (ArrayBuffer.isView(value) ? [...value] : value);
console.log(JSON.stringify(calls.map((each) => call(...each)), plain));
"""


def run_in_node(modules, function, calls):
    """`function` is JavaScript that may use the modules' exports. Gives each call's result."""
    files = [(PACKAGE / f"{module}.js").as_uri() for module in modules]
    given = encode({"definitions": definitions(), "modules": files, "calls": calls})
    command = ["node", "--input-type=module", "--eval", _RUNNER, function]
    return json.loads(
        subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout
    )

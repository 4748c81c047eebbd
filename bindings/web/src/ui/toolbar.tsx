// Chooses what pointing at the board does, and says how to use that tool.

import { MARK_TOOLS, type Tool, isMarkTool } from "../state/tools.ts";
import { lookUp, say } from "../words/words.ts";
import { type Choice, Chips } from "./widgets.tsx";

/** The chip that stands for all the tools that add a mark, which show only once it is chosen. */
const MARKS = "marks";

function helpFor(tool: Tool): string {
  const isOneClick = isMarkTool(tool) && MARK_TOOLS[tool] === 1;
  return lookUp(`help-${tool}`) ?? say(isOneClick ? "help-point" : "help-drag");
}

interface ToolbarProps {
  tools: Tool[];
  tool: Tool;
  choose: (tool: Tool) => void;
}

export function Toolbar({ tools, tool, choose }: ToolbarProps) {
  const choiceOf = (tool: Tool): Choice => [tool, say(`tool-${tool}`)];
  const markTools = tools.filter(isMarkTool);
  const choices = tools.filter((tool) => !isMarkTool(tool)).map(choiceOf);
  if (markTools.length > 0) choices.push([MARKS, say("option-mark")]);
  return (
    <div class="tools">
      <Chips
        label={say("tools")}
        choices={choices}
        chosen={[isMarkTool(tool) ? MARKS : tool]}
        choose={(value) => choose(value === MARKS ? markTools[0] : (value as Tool))}
      />
      {isMarkTool(tool) && (
        <Chips
          label={say("mark-tools")}
          choices={markTools.map(choiceOf)}
          chosen={[tool]}
          choose={(value) => choose(value as Tool)}
        />
      )}
      <p class="help">{helpFor(tool)}</p>
    </div>
  );
}

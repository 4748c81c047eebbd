// Shows the core's errors, warnings and notes.

import { Fragment } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

import type { Failure, Remark } from "../core/diagnostic.ts";
import { type Sentence, sentenceOf, sentencesOf } from "../words/diagnostics.ts";
import { directionOf, lookUp, say } from "../words/words.ts";
import { ErrorShownContext, useForm } from "./form.ts";

/** With more sentences than this, an error's hints are mostly a table, and each gets its own line. */
const MAX_INLINE_SENTENCES = 3;

/** A sentence in its own language and direction, which may differ from the page's. */
export function SentenceText({ sentence }: { sentence: Sentence }) {
  // The core quotes the user's text between backticks.
  const pieces = sentence.text.split(/`([^`]*)`/);
  return (
    <span lang={sentence.language} dir={directionOf(sentence.language)}>
      {pieces.map((piece, index) =>
        index % 2 === 1 ? (
          <q key={index} dir="auto">
            {piece}
          </q>
        ) : (
          piece
        ),
      )}
    </span>
  );
}

interface ProblemProps {
  error: Failure;
  id?: string;
  /** The options at whose controls the error stands. */
  nearbyKeys?: string[];
}

function headingOf({ kind, file, message }: Failure): string {
  const heading = lookUp(`error-${kind}`) ?? say("error-Input");
  if (file === undefined) return heading;
  const cannotOpen = say("cannot-open", { name: file });
  return message ? cannotOpen : `${cannotOpen} ${heading}`;
}

/** An error: a heading for its kind, its message, and its hints. */
export function Problem({ error, id, nearbyKeys = [] }: ProblemProps) {
  const sentences = sentencesOf(error, nearbyKeys);
  const isList = sentences.length > MAX_INLINE_SENTENCES;
  return (
    <p class="problem" id={id} role="alert">
      <strong>{headingOf(error)}</strong>
      {sentences.map((sentence, index) => (
        <Fragment key={index}>
          {isList && index > 0 ? <br /> : " "}
          <SentenceText sentence={sentence} />
        </Fragment>
      ))}
    </p>
  );
}

/** The form's error, if one of some options is at fault. It opens any section that it stands in. */
export function OptionProblem({ keys, id }: { keys: string[]; id?: string }) {
  const { error } = useForm();
  const element = useRef<HTMLDivElement>(null);
  const isAtFault = keys.includes(error?.option ?? "");
  const { count } = useContext(ErrorShownContext);
  useLayoutEffect(() => {
    if (!isAtFault) return;
    element.current?.closest("details")?.setAttribute("open", "");
    count(1);
    return () => count(-1);
  }, [isAtFault]);
  if (!error || !isAtFault) return null;
  return (
    <div ref={element} class="option-problem">
      <Problem error={error} id={id} nearbyKeys={keys} />
    </div>
  );
}

/** Some warnings or notes. A long list scrolls, so it has to be reachable with the keyboard. */
export function Remarks({ remarks, kind }: { remarks: Remark[]; kind: "warning" | "note" }) {
  if (remarks.length === 0) return null;
  return (
    <div class="remarks" tabIndex={remarks.length > 1 ? 0 : undefined}>
      {remarks.map((remark, index) => (
        <p key={index} class={kind}>
          <SentenceText sentence={sentenceOf(remark)} />
        </p>
      ))}
    </div>
  );
}

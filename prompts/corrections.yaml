# Model-written wordings of corrections, each as "instruction => operations".
# (a|b) is a choice and [a|b] an optional one. <name> is a slot, filled alike on both sides, and
# <name2> is another value of it. The operations are those of assistant/reports/editing/operations.py.
#
# One wording has one reading, in the instruction's own words:
#   "small left effusion"      add      what comes before its noun states a finding
#   "effusion (is) small"      set      what comes after it describes one
#   "scar, not atelectasis"    replace  another thing, or another value where no thing is named

changes:
  add:
    weight: 15
    wordings: |
      add <a><phrase> => add <phrase>
      <add> <a><phrase> => add <phrase>
      <add> <a><phrase>[ <too>] => add <phrase>
      <add> <the><phrase> <into_report> => add <phrase>
      (put|work|slip|write|get|fit|squeeze|stick|throw|pop|type) <the><phrase> (in|in there|in too|in somewhere|down) => add <phrase>
      <add> <a_line> <about> <the><phrase> => add <phrase>
      <say> [that ]<there_is> <a><phrase> => add <phrase>
      (also|and|plus|+|additionally|in addition,|oh and|and also|one more thing,|not to mention) <a><attributed> => add <attributed>
      <attributed> <too> => add <attributed>
      <attributed> => add <attributed>
      <attributed> => add <attributed>
      <there_is> <a><phrase>[ <too>] => add <phrase>
      <there_is> <a><phrase>[ <here>]<c><add_it> => add <phrase>
      <there_is> <a><phrase> (that|which) (<you> <missed>|<is_missing>|<must_go_in>) => add <phrase>
      (there are|there're|I count|also seen are|I can make out|we have) <plural> => add <plural>
      <you> <missed> (the |a |<a>)<phrase>[<c><add_it>] => add <phrase>
      <you> (didn't|did not|never|failed to|forgot to|neglected to|doesn't|does not) (mention|describe|call|include|note|report|list|pick up|comment on|dictate) <the><phrase> => add <phrase>
      (missed|missing|forgot|omitted|left out|not mentioned|unreported|to add|addition)(:| the| a|) <phrase> => add <phrase>
      <the><phrase> <is_missing>[<c><add_it>] => add <phrase>
      <a><phrase> <must_go_in> => add <phrase>
      (there's|there is|I see) (no mention of|nothing about|no word on|no comment on) <the><phrase><c><add_it> => add <phrase>
      <i_see> <a><phrase>[ <here>] => add <phrase>
      <i_see> <a><phrase>[ <here>]<c><add_it> => add <phrase>
      <patient> (has|also has|clearly has|does have|now has|has got|actually has|has developed|came in with) <a><phrase>[<c><add_it>] => add <phrase>
      <someone> (said|says|told me|thinks|pointed out|noticed|insists) (I have|there's|there is|she has|he has|it shows) <a><phrase>[<c><add_it>] => add <phrase>
      <someone> (sees|saw|found|called|spotted|wants us to add|flagged|picked up) <a><phrase> => add <phrase>
      <a><phrase> <is_present>[<c><add_it>] => add <phrase>
      <film> (shows|demonstrates|also shows|reveals|clearly shows|has|is notable for) <a><phrase> => add <phrase>
      (addendum|new finding|additional finding|final read|attending review|second opinion|peer review|on review|my read|wet read|incidentally|of note|incidental note of|add this|one addition)(:|,| -|) <phrase> => add <phrase>
      (don't forget|do not forget|make sure to mention|remember to include|don't leave out|don't omit|don't miss|be sure to note|can't leave out|mustn't skip) <the><phrase> => add <phrase>
      (it wants|we want|I want|I'd like|give me|there should be|we're missing) <a_line> <about> <the><phrase> => add <phrase>
      <update> <report> to (include|mention|show|reflect|say|note|document|describe|state) <a><phrase> => add <phrase>
      <report> <should> (mention|include|say|read|show|list|describe|reflect|note|have) <a><phrase> => add <phrase>
      (should read|should say|I meant|I meant to say|make that|it should be|meant to dictate|that should be)[:] <a><described> => add <described>
      (it's|that's|this is|it is) [actually |really |in fact ]a <described> => add <described>
      <add> <the><phrase> (to|in|under|into) [the ]<section>[ <too>| only| section] => add <phrase> in <section>
      [the ]<section> (should mention|needs|should include|is missing|must list|leaves out|doesn't mention|should also say|lacks) <the><phrase> => add <phrase> in <section>
      (add to|add to the|in the|under|for the) <section>(:|,| add| put| mention) <phrase> => add <phrase> in <section>
      (carry|copy|bring|repeat) the <target> (over to|down to|into|in) the impression => add <target> in impression
      <add> <a><phrase> (to|in|under) <both_sections> => add <phrase>
      (<add>|<there_is>) <a><term>(, |: | - | )<value>(, | )<value2> => add <term> <value> <value2>
      (<add>|<there_is>) <a><lesion>, <size>, in the <site> => add <lesion> <size> in the <site>
      (<add>|<there_is>) <a><term>(, | - |. )(it's|it is|it looks|which is) <severity> and on the <side> => add <severity> <side> <term>
      on the <side> [side ](<there_is>|<i_see>|<add>) <a><term> => add <side> <term>
      (in|at) the <site>[,] (<there_is>|<i_see>|<add>|you missed) <a><sized> => add <sized> in the <site>
      [the ]<site> (has|shows|contains|demonstrates) <a><sized> => add <sized> in the <site>
      (<add>|<there_is>|<i_see>) (a second|another|an additional|one more|a separate|a further) <sized> <whereabouts> => add <sized> <whereabouts>
      (put|add) the <target> back[ in] => add <target>
      (s/p|status post) <surgery>[<c><add_it>] => add status post <surgery>
      <a><phrase><c><add_it> => add <phrase>
      <a><phrase><c><add_it> => add <phrase>
      (can|could|may|might) (we have|I have|I get|we get) <a><phrase> (added|included|mentioned|put in|noted)[ please]? => add <phrase>
      (why not add|any chance of adding|mind adding|worth mentioning|it's worth noting|consider adding|how about adding|I'd add|I would include|we ought to mention) <the><phrase> => add <phrase>
      (I'd like|I want|I need|get) <the><phrase> (added|included|mentioned|in there|in the report|documented|on record) => add <phrase>
      (<add>|<there_is>) <a><described>(, but no| but no|, no| and no|; no| without) <term2> => add <described> ; deny <term2>
      <the><term> [is ]on the <side> (too|as well|also) => add <term> on the <side>
      <add> <a><phrase><c>(it's not mentioned|you missed it|it's clearly there|the lungs aren't clear|it isn't a normal film|it's in neither section|I can see it|it's new) => add <phrase>
      <so_that> <there_is> <a><phrase> => add <phrase>
      <patient> (has had|had|underwent|is status post|has undergone|is post) [a ]<surgery>[<c><add_it>] => add status post <surgery>
      [<add> |<there_is> ][a ](second|third|another|one more|additional) <lesion>(,|:|) <size>(, | )[in the ]<site> => add <size> <lesion> in the <site>
      (is that|isn't that|could that be|see that) a <lesion> in the <site>? (add it|include it|put it in)(,|, it's| at|, about) <size> => add <size> <lesion> in the <site>
      [<add> |<there_is> ][a ]<side> <rib> rib (fracture|fx)(,| -|, it's) <quality> => add <quality> <side> <rib> rib fracture
      [<add> |<there_is> ][a ]<severity> one on the <side> (too|as well|also) => add <severity> one on the <side>
      (<add>|<there_is>) <a><sized> on the same side => add <sized> on the same side
      (under|in|to|for) [the ](bones|lungs|pleura|heart|mediastinum|lines and tubes|soft tissues|devices|other)[ section][,] <add> <a><phrase> => add <phrase>
      [the ](lungs|bones|soft tissues) [also ](show|demonstrate|have) <a><attributed> => add <attributed>
  overrule:
    weight: 5
    wordings: |
      <you_said> no <term>[,] but (there is one|there is|there clearly is|I see one|it's there|it is present|he has one) => add <term>
      <you_said> no <term>(,| but|, but|;|.) (<there_is>|<i_see>) a <value> one => add <value> <term>
      <you_said> no <term>(,| but|, but|;|.) (<there_is>|<i_see>) a <severity> one on the <side> => add <severity> <side> <term>
      <you_said> no <term>(,| but|, but|;|.) (<there_is>|<i_see>) <a><value> <term> => add <value> <term>
      <you_said> (clear|normal|negative|the lungs are clear|it's normal|no acute findings)(,| but|, but) (<there_is>|<i_see>) <a><phrase> => add <phrase>
      ["]no <term>["] is (wrong|incorrect|not right|a mistake|not true)<c>(<there_is>|<i_see>) <a><phrase> => add <phrase>
      there (IS|actually is|is in fact|is indeed|really is|definitely is|does appear to be|most certainly is) <a><phrase>[ after all] => add <phrase>
      [the ](lungs aren't|lungs are not|lungs not|bases aren't|<side> lung isn't|pleural spaces are not) clear<c>[<there_is> |add |I see ]<a><phrase> => add <phrase>
      (not normal|this isn't normal|it's not a normal film|abnormal study|this is not a negative study|bones aren't intact|not clear)<c>[<there_is> ]<phrase> => add <phrase>
      <change> no <term> <to> <value> <term> => add <value> <term>
      (flag|mark|call|make|list|report|set) <the><target> [as |to ](present|positive) => add <target>
      <change> <the><term> [from absent |from negative ]to (present|positive) => add <term>
      <term>(:| -| =|) (yes|present|positive|pos)(, | )<value> => add <value> <term>
      <term> is (present|there|positive)(,| -| and it's|, and) <value> => add <value> <term>
      <term> is present <whereabouts> => add <term> <whereabouts>
      <term> is (present|there|seen) on the <side> => add <term> on the <side>
      (still no|no|there's no|agree no|right, no|I agree there's no) <term2>(, but| but| though| however) [<there_is> |<i_see> ]<a><attributed> => deny <term2> ; add <attributed>
      <there_is> <a><phrase><c>(keep|leave) the (no <term2>|negative for <term2>)[ part] => add <phrase>
  add_doubtful:
    weight: 3
    wordings: |
      [I |we |say we |add ](can't|cannot|cant|can not|couldn't) [entirely ](exclude|rule out) <a><phrase> => add possible <phrase>
      [<say> that |add ]<a><phrase> (can't be excluded|not excluded|is not excluded|cannot be ruled out|is a possibility|may be present|might be there|is suspected) => add possible <phrase>
      [I think |<say> ]there (may|might|could) [also |well ]be <a><phrase> => add possible <phrase>
      [<add> |<there_is> ](maybe|possibly|questionable|question of|query|equivocal|perhaps|suspected|poss|potential) <attributed> => add possible <attributed>
      (<add>|<there_is>|<say>) [a ](possible|possible|questionable|suspected) <phrase> => add possible <phrase>
      (mention|add|bring up|include|raise) (the possibility of|the question of|concern for|a suspicion of) <a><phrase> => add possible <phrase>
      <add> <the><phrase> (as a possibility|to the differential|as a maybe|but hedge it|with a hedge) => add possible <phrase>
      (I suspect|suspicious for|I'm worried about|concerning for|findings could represent|this might be) <a><attributed> => add possible <attributed>
      [<add> |<there_is> ](probable|likely|probably|most likely) <attributed> => add probable <attributed>
      <add> <phrase> (can't be excluded|cannot be excluded|is not excluded|can't be ruled out) => add possible <phrase>
      (?|? |query |?? )<term> => add possible <term>
      [it |this ](could be|might be|may be|could also be) <a><term>[<c><add_it>] => add possible <term>
      [it |this ](could be|might be|may be) <a><term><c>(add|put) (that|it) (to|in) the impression => add possible <term> in impression
      <the><term> (could also be|could just as well be|might equally be|may also represent|could alternatively be) <a><term2> => set <term> = or <term2>
      <the><term>[,] (?|? |query )<term2> => set <term> = possibly <term2>
      <described>(,| -|) (probably|likely) <a><sized> => add <described>, likely <sized>
  add_statement:
    weight: 4
    wordings: |
      (add|mention|note|include|document|put in|add in|record|also say|also note) [that ][the ]<statement> => add <statement>
      (add|mention|note|include|document) that the <subject> (is|are) <state> => add <subject> is <state>
      (add|mention|note|include|document) that the <term> is <value> => add <term> is <value>
      <add> (a sentence|a line|this|the following|the words|a note|a statement)(:| saying| that says| stating| that) <statement> => add <statement>
      (add|write|put|insert|append)[:] <q><statement><q>[ at the end| <into_report>] => add <statement>
      (add|write|put|insert|append)[:] <q>[There is ]<phrase>[.]<q> => add <phrase>
      <you> (forgot to say|didn't say|should add|failed to note) [that ][the ]<statement> => add <statement>
      (<add>|<there_is>|<patient> has|<you> <missed>) <a><placed> => add <placed>
      <placed><c><add_it> => add <placed>
      [a ]<sided_device> (has been placed|was inserted|is in place|is in situ|went in|is now in|was put in)[ today| overnight] => add <sided_device>
      [a ]<sided_device> (has been placed|was inserted|is in place)(,| with| with its|, the) tip <position> => add <sided_device> with tip <position>
      [add |note ]<told> => add <told>
  deny:
    weight: 11
    wordings: |
      no <target> => deny <target>
      no <target> (<here>|seen|is seen|identified|at all|after all|anymore|today|to my eye|is present) => deny <target>
      (there's|there is|theres|there are|I see|<patient> has|there's actually|there is really|<film> shows|<someone> sees|I find) no <target>[<c><negate_it>] => deny <target>
      (there isn't|there is not|there isnt|there aren't|there's not|there wasn't) (a|any|really any|actually a) <target> => deny <target>
      (I don't|i dont|I do not|I can't|we don't|I really don't|<someone> doesn't|I didn't) (see|appreciate|find|buy|make out|believe in|detect) (a|any|the) <target>[<c><negate_it>] => deny <target>
      <the><target> <is_absent>[<c><negate_it>] => deny <target>
      <the><target> <is_absent>[<c><negate_it>] => deny <target>
      <the><target> <has_gone>[<c><negate_it>] => deny <target>
      (negative for|neg for|neg|no evidence of|no sign of|no signs of|nothing to suggest|no convincing|no definite|no radiographic evidence of|nil|not seeing any) <target> => deny <target>
      (<say>|add|it should say|should read|should be|make it|make that|change it to|it needs to say) [that there is |there's |there are ]no <target> => deny <target>
      (<say>|add|should read|change to) <q>no <target>[.]<q> => deny <target>
      (negate|deny|rule out and negate|call negative) <the><target> => deny <target>
      (mark|list|report|call|make|document|record|state|describe) <the><target> [as ](absent|negative|not present|resolved|not seen|a negative|gone) => deny <target>
      <change> <the><target> <to> (absent|negative|none|not seen|resolved|a negative|no) => deny <target>
      <change> <the><value> <term> <to> no <term> => deny <term>
      (<you_said>|instead of) [a ]<value> <term>(,| but) (there is none|there isn't one|say there's none|it should be negative|I don't see it) => deny <term>
      <term>(:|?| -| =|) (no|none|nope|negative|neg|not present|not seen|nil|gone|resolved) => deny <term>
      <patient> (never had|did not have|doesn't have|does not have|no longer has|hasn't got) [a |any ]<term> => deny <term>
      I (don't|do not|never) have [a |any ]<term> => deny <term>
      (CT|the lateral|ultrasound|the repeat film|<someone>) (ruled out|excluded|was negative for|found no) <term> => deny <term>
      (I don't think|I do not believe|don't think|I doubt|not convinced) (there's|there is|that's|this is|he has) [a |any ]<target>[<c><negate_it>] => deny <target>
      (that's|it's|this is|that is) (not|no) [a ]<term>(, just|, it's just|, only|, it's| but|. It's) <artefact> => deny <term>
      (that's|it's|this is|what you see is) [just |only ]<artefact>(, not|, not a| and not a|, there's no|, no|; there is no) <term> => deny <term>
      <the>[apparent |supposed |so-called ]<target> (is|was) [just |only |really |simply |nothing but ]<artefact>[<c><negate_it>] => deny <target>
      <add> a (pertinent negative|negative|negative statement) (for|about) <term> => deny <term>
      no <term> on the <side>[ side] => deny <term> on the <side>
      <the><device> (is out|was pulled|has been removed|came out|was taken out|was discontinued|is no longer in place|was removed)[ today| this morning| yesterday] => deny <device>
      <the><term> is (not real|a false positive|wrong|spurious|overcalled)<c><negate_it> => deny <term>
      (make clear|be explicit|confirm|specify|clarify|point out|explicitly state|reassure them|<say>) [that ](there's no|there is no|we see no|there isn't any|there are no) <target> => deny <target>
      (make clear|explicitly say|record|write down|<say>) [that ]<the><term> (<is_absent>|<has_gone>) => deny <term>
      (mention|note|document|add) the (absence|lack|resolution) of [the ]<term> => deny <term>
      (zero|not a trace of|free of|clear of|absence of|no more|no residual|no longer any|interval resolution of the) <term> => deny <term>
      (<add>|<say>) no <term> (to|in) the <section> => deny <term> in <section>
      <remove> <the><term> and (say there is none|say it's absent|call it negative|put no <term>) => deny <term>
      (no|there's no|there is no) <target><c>(it's just <artefact>|that was <artefact>|that's wrong|it has resolved|it's gone|that was my error|it cleared|you imagined it) => deny <target>
      (<the><term> <is_absent>|<the><term> <has_gone>|I don't see the <term>)<c>(change it to|say|it should read|write|make it) <q>no <term><q> => deny <term>
      <change> the <term>[ <part>] to say (there is none|there isn't one|it's absent|it has resolved|it's gone|no <term>) => deny <term>
      <so_that> (there is no|there's no|no) <target> => deny <target>
      <so_that> the <target> (<is_absent>|<has_gone>) => deny <target>
      <target> (no longer visible|no longer seen|not seen now|gone|all gone|cleared|not there|now resolved|not visible any more) => deny <target>
      the <side> one (is gone|has resolved|isn't there|has cleared|is not real) => deny <side> one
      the <size> one is [just |only ]<artefact> => deny <size> one
      <the><target> (turned out to be|proved to be|was only) <artefact> => deny <target>
      <the><target>(:|,| -) (I'm not seeing it|can't see it|I don't buy it|not convinced, say none) => deny <target>
      (they|we|the team|ICU) (pulled|removed|took out|discontinued) the <device>[ overnight| today| this morning] => deny <device>
      <the><device>('s gone|'s out| out| removed| pulled) => deny <device>
  remove:
    weight: 11
    wordings: |
      (remove|delete) <the><target> => remove <target>
      <remove> <the><target> => remove <target>
      <remove> <the><target> => remove <target>
      <remove> <the><target> (everywhere|entirely|altogether|completely|from the report|from <both_sections>|in <both_sections>|wherever it appears|throughout) => remove <target>
      (take|leave|cut|pull|strike|cross|edit|keep|scrub|rub) <the><target> (out|off|out of <report>|out of it|off the report) => remove <target>
      <remove> (the|that|the whole|your) <part> <about> <the><target> => remove <target>
      <remove> (any|all|the|every) (mention of|mentions of|reference to|references to|talk of|description of) <the><target> => remove <target>
      <remove> (everything|anything|what it says|what you wrote|whatever is said) about <the><target> => remove <target>
      <remove> <the><target> <part> => remove <target>
      (don't|do not|dont|no need to|let's not|I wouldn't|we shouldn't|you don't have to|I'd rather not|please don't|no reason to) (mention|report|include|call|comment on|bring up|talk about|describe|list) <the><target> => remove <target>
      <the><target>[ <part>] <must_go> => remove <target>
      the <part> <about> <the><target> <must_go> => remove <target>
      <the><target> <is_unwanted><c><remove_it> => remove <target>
      <the><target> <is_unwanted><c><remove_it> => remove <target>
      <the><target> (is|was) [just |only |really just ]<artefact><c><remove_it> => remove <target>
      (<the><target> <is_absent>|<the><target> <has_gone>|there's no <target>|I don't see the <target>|<patient> has no <target>)<c><remove_it> => remove <target>
      <the><device> (is out|has been removed|came out|was discontinued)<c><remove_it> => remove <device>
      (you overcalled|I disagree with|disagree with|forget|forget about|skip|never mind|ignore|disregard|you made up|I take back) the <target> => remove <target>
      (I don't want|we don't need|no need for|we can do without|there's no call for) the <target>[ in there| mentioned| in the report| <part>] => remove <target>
      (I want|I'd like|can I have|can we get) the <target> (gone|removed|deleted|taken out|out|left out) => remove <target>
      (rewrite it|same report|redo it|give me the report|same thing) (without|minus|but without) the <target> => remove <target>
      <remove> <the><target> from [the ]<section>[ only| section] => remove <target> in <section>
      (take|leave) <the><target> out of the <section>[ only] => remove <target> in <section>
      <the><term> (doesn't need to be|shouldn't be|does not belong|isn't needed) in the <section> => remove <term> in <section>
      (keep|leave) the <term> in the findings[,] but (not in|drop it from|take it out of) the impression => remove <term> in impression
      <remove> <q><statement><q> => remove <statement>
      <remove> the <part> (saying|that says|stating|where it says) [that ][the ]<statement> => remove <statement>
      <remove> (the <part> saying|the part that says|the negative|the words|the) <q>no <term><q> => remove no <term>
      <remove> the <heading>[ <part>] => remove <heading>
      <remove> the <nth> (sentence|line) => remove <nth> sentence
      <remove> the <nth> (sentence|line) (of|in|from) the <section> => remove <nth> sentence in <section>
      <remove> (impression|item|point|impression point|impression item|number) [#]<digit> => remove item <digit>
      <remove> the <nth> (impression|item|point|bullet|impression point) => remove <nth> item
      (<remove>|don't say|don't use|stop saying) the (word|term|phrase|words) <q><word><q> => remove <word>
      (<remove>|don't say) "<word>" => remove <word>
      <remove> the (size|measurement|dimensions) (of|from|for) the <term> => set <term> = no size
      (don't|do not) (specify|give|state) (a|the) side (of|for) the <term> => set <term> = no side
      <the><target>(:|,| -|) (delete|remove|out|<remove_it>|not needed|unnecessary) => remove <target>
      <remove> the <term>(,| because| since| as|;) (it's just|that's only|it was|it's) <artefact> => remove <term>
      (nobody cares about|stop mentioning|no point reporting|I'd rather not have|enough about|not worth mentioning) the <term> => remove <term>
      <remove> <the><target><c>(it's not there|there isn't one|<patient> doesn't have one|it has resolved|it was removed|I don't see it|it's not real|it's wrong|it's not relevant|that's old|it's gone|it doesn't matter) => remove <target>
      <remove> <the><target> from the impression(,| but|, but| and) (keep|leave) it in the findings => remove <target> in impression
      (we can't say|don't say|you can't claim|I wouldn't say|we shouldn't state) <q>no <term><q>[<c><remove_it>] => remove no <term>
      <remove> the (negative|negatives|pertinent negative|denial) (about|for|on|regarding) <term> => remove no <term>
      (can't|cannot|we can't) (comment on|assess|judge|evaluate) <the><organ>[ on an AP| on this film| supine]<c>(remove|delete|<remove_it>) => remove <organ>
      (drop|remove|delete|lose|cut|take out) the word <word> => remove <word>
      <remove> [the ]<q><hedged><q> => remove <hedged>
      (keep|leave) (everything|it all|the rest) (but|except|apart from|other than) the <target> => remove <target>
  side:
    weight: 10
    wordings: |
      <the><target_unsided> <is> <on><side><sided> => set <target_unsided> = <side>
      <the><target_unsided> <is> <on><side><sided> => set <target_unsided> = <side>
      <the><term> (<is> |)<on><side><sided><not><on><other_side> => set <term> = <side>
      <the><term> (<is> |)<on><side><sided><not><on><other_side> => set <term> = <side>
      <the><term> (isn't|is not|aren't|not) <on><other_side><c>(it's|its|but|it is|they're|should be) <on><side> => set <term> = <side>
      <term>(:| -| =|,||'s) <on><side><sided> => set <term> = <side>
      [it's a |should be |I meant |this is a ]<side> <term><not><other_side>[ <term>] => set <term> = <side>
      [it's a |should be |should read ]<severity> <side> <term><not><other_side> => set <term> = <severity> <side>
      <side><not><other_side>[,] [for the |on the ]<term> => set <term> = <side>
      <move> <the><target_unsided> (to|to the|over to the|onto the|->) <side><sided> => set <target_unsided> = <side>
      <move> <the><term> from [the ]<other_side> to [the ]<side> => set <term> = <side>
      <move> <the><other_side> <term> <to> [the ]<side>[ <term>| side] => set <other_side> <term> = <side>
      <the><other_side> <term> (should be|is actually|is really|should read|should say|->|is in fact) <on><side>[ <term>] => set <other_side> <term> = <side>
      (make|call|label|put|mark|report|describe|list) <the><term> [as ]<on><side><sided> => set <term> = <side>
      <wrong_side><c><the><term> [<is> ]<on><side> => set <term> = <side>
      <wrong_side> (for|on|with) the <term><c>[it's |should be |make it |it is ]<on><side> => set <term> = <side>
      <wrong_side><c>(it's a|should be a|the patient has a|should read|I meant) <side> <term> => set <term> = <side>
      <you_said> <other_side> <term>(,| but|, but) (it's|it is|I meant|should be|it's actually) <on><side> => set <term> = <side>
      <you_said> the <term> is on the <other_side>(,| but|, but) (it's|it is|I meant|should be) <on><side> => set <term> = <side>
      (my|the|his|her) <term> (is|was) (in|on) (my|his|her|the patient's) <side> (side|lung|chest) => set <term> = <side>
      <regarding> the <term>(,|:) [it's |should be |say |make it ]<on><side> => set <term> = <side>
      (the side of the <term>|<term> side|<term> laterality|laterality of the <term>) (is|should be|=|->) <side> => set <term> = <side>
      <change> the (side|laterality) (of|for) the <term> to <side> => set <term> = <side>
      (specify|clarify|say|indicate|state) [that ]the <term> is <on><side><sided> => set <term> = <side>
      <the><term> (is|are) (only|just|confined to the|limited to the|only on the|just on the) <side>[, not bilateral] => set <term> = <side>
      <the><term> [is ]<on><side> only[, not bilateral|, not both sides|, the <other_side> is clear] => set <term> = <side>
      <change> <other_side> <to> <side> (for|on|in) the <term>[ <part>] => set <term> = <side>
      <the><term> <is> <both>[, not just <on><side>] => set <term> = bilateral
      (make|change) <the><term> [to ]bilateral => set <term> = bilateral
      <the><term> (is|are|should be|goes) on the (other|opposite|wrong|contralateral) side => set <term> = other side
      (flip|swap|switch|reverse|change|correct|fix) the (side|laterality|sides) (of|for|on) the <term> => set <term> = other side
      (move|switch|put) the <term> (to|on|over to) the (other|opposite) side => set <term> = other side
      <wrong_side> (for|on) the <term> => set <term> = other side
      <the><term> (goes|lies|sits|is located|is seen|projects|enters|comes in|was placed) on the <side> => set <term> = <side>
      <the><device> (is|goes in|enters|comes in|was placed) (via|through|from) the <side> <vein> => set <device> = <side> <vein>
      (just|only) the <term> (is|should be|moves to the) <side> => set <term> = <side>
      (<wrong_side>|(fix|correct) the (side|laterality))(:|,| -) <side> <term> => set <term> = <side>
      (I said|I dictated|I wrote) <other_side> but (meant|I meant) <side> (for|on) the <term> => set <term> = <side>
      (make it|change it to|it should be|it should read|it should say) [a ]<side> <term><not>[a ]<other_side>[ one| <term>] => set <term> = <side>
      (make|put|<move>) the <term> (to the |on the |)<side><not>[the ]<other_side> => set <term> = <side>
      <so_that> the <term> is <on><side><sided>[<not><on><other_side>] => set <term> = <side>
      <the><term> (is|are|should be) on the same side as the <term2> => set <term> = same side as <term2>
      (put|move) the <term> (on|to) the same side as the <term2> => set <term> = same side as <term2>
      <the><term> is (a|the) <side> one => set <term> = <side>
      <term> (only|just) on the <side>(,|;| -) [the ]<other_side> (one is gone|has cleared|is clear|one has resolved|side is fine) => set <term> = <side>
  describe:
    weight: 21
    wordings: |
      <the><target> <is> <value> => set <target> = <value>
      <the><target> <is> <value> => set <target> = <value>
      <the><target> <is> <value>[ <hereby>] => set <target> = <value>
      <the><subject> <is> <state> => set <subject> = <state>
      [say |state that |say that |it should say ][the ]<subject> (is|are|looks|appears) <state> => set <subject> = <state>
      <subject> <state> => set <subject> = <state>
      <the><subject> (is|are) <state><not><state2> => set <subject> = <state>
      <the><subject> (isn't|is not|aren't|are not|doesn't look) <state> => set <subject> = not <state>
      <the><term> (isn't|is not|aren't|doesn't look) <quality> => set <term> = not <quality>
      <change> <the><target> <to> <value> => set <target> = <value>
      <change> <the><target> <to> <value>[ <everywhere>] => set <target> = <value>
      <call> <the><target> [as ]<value>[ instead] => set <target> = <value>
      (I'd|I would|let's|we should|better to|I prefer to) <call> <the><term> [as ]<value> => set <term> = <value>
      <term>(:| ->| =| -|,| should read| should say|'s|) <value>[ please| actually| instead| now] => set <term> = <value>
      <term> <value> => set <term> = <value>
      (say|specify|clarify|indicate|state|make clear) [that ]the <term> is <value> => set <term> = <value>
      <regarding> <the><term>(,|:) [it's |should be |say |make it |I'd go with ]<value> => set <term> = <value>
      (add|insert|put) (the word |the descriptor |)<q><quality><q> (to|before|in front of) the <term> => set <term> = <quality>
      <the><term> [<is> ]<degree><not><degree2> => set <term> = <degree>
      <the><term> [<is> ]<quality><not><quality2> => set <term> = <quality>
      <the><term> (isn't|is not|are not|not) <degree2><c>(it's|its|more like|it is|they're|I'd say) <degree> => set <term> = <degree>
      <degree><not><degree2>[,] <term> => set <term> = <degree>
      [it's a |should be |I'd say ]<degree> <term><not>[a ]<degree2>[ one| <term>] => set <term> = <degree>
      <regrade> <the><term> [from <severity2> ](to|up to|down to|as) <severity> => set <term> = <severity>
      <change> <the><term> from <degree2> to <degree> => set <term> = <degree>
      <change> <degree2> <term> <to> <degree>[ <term>] => set <degree2> <term> = <degree>
      <degree2> <term> (should be|should read|->|is really) <degree>[ <term>] => set <degree2> <term> = <degree>
      <term>[:] <degree2> (->|-->|to|→) <degree> => set <term> = <degree>
      <change> <degree2> <to> <degree> (for|on|in) the <term> => set <term> = <degree>
      <the><term> (is|looks|seems) (bigger|worse|smaller|milder|larger|more|less) than (that|you said|described|reported|<severity2>)<c>[say |make it |call it |it's |more like ]<severity> => set <term> = <severity>
      (<you> (overcalled|undercalled|overstated|understated|underestimated|exaggerated) the <term>|<severity2> is (too strong|an understatement|overstating it|too generous) for the <term>)<c>(it's|say|make it|it's only|go with) <severity> => set <term> = <severity>
      <you_said> <degree2> <term>(,| but|, but) (it's|it is|I meant|should be|I'd call it) <degree> => set <term> = <degree>
      (severity|grade|size|degree|extent|amount) of <the><term> (should be|is|=) <severity> => set <term> = <severity>
      <change> the (severity|grade|size|degree) of <the><term> to <severity> => set <term> = <severity>
      <the><term> (is at most|is at least|is only|is no more than|strikes me as|reads as|has become|is now|has grown to|has progressed to|is down to|has improved to) <severity> => set <term> = <severity>
      <the><target> (has|have) <changed>[ since yesterday| since the prior| from before] => set <target> = <changed>
      <the><plural_term> (are|are both|are all|look|should be) <value> => set <plural_term> = <value>
      there (are|is|are actually|is only|are only) <count> <plural_term><not><count2> => set <plural_term> = <count>
      (only|there's only|there is just|I only see) <count> <device>[<not><count2>] => set <device> = <count>
      <the><term> <is_at> <whereabouts> => set <term> = <whereabouts>
      <the><target_unsided> <is_at> in the <site>[<not>[in ][the ]<site2>] => set <target_unsided> = in the <site>
      <the><term> [is |should be ]<site><not>[the ]<site2> => set <term> = <site>
      <the><term> (isn't|is not) in the <site2><c>(it's|its|but|it is) in the <site> => set <term> = in the <site>
      <the><term> (involves|affects|occupies) the <site> => set <term> = <site>
      <move> <the><term> [from the <site2> ](to|into|up to|down to) [the ]<site> => set <term> = <site>
      <move> <the><site2> <term> to [the ]<site> => set <site2> <term> = <site>
      (wrong lobe|location is off|wrong location|wrong place|wrong zone|I got the lobe wrong)<c><the><term> [is |should be ]<site> => set <term> = <site>
      (<change> the (location|lobe|site|position) of the <term> to|the (location|lobe|site) (of|for) the <term> (is|should be)|<term> location[:]) [the ]<site> => set <term> = <site>
      (it's|its|it is) the <site> (that has|with|that shows|which has) the <term> => set <term> = <site>
      [it's |should be ]<zone> <term><not><zone2> => set <term> = <zone>
      <the><bony> (is|are|involves|should be|is of|is at) [the ]<ribs>[<not>[the ]<rib2>] => set <bony> = <ribs>
      <change> the <bony> [from the <rib2> ]to [the ]<ribs> => set <bony> = <ribs>
      (it's|it is) the <ribs> (that's|that is|which is|that are) (broken|fractured) => set fractured = <ribs>
      [the ](broken|fractured|affected|involved|eroded) (rib is|ribs are) [the ]<rib> => set rib = <rib>
      <the><spinal> (is|should be|is actually|level is|involves) [at ]<level>[<not><level2>] => set <spinal> = <level>
      (<call> <the><term> [as ]|<change> <the><term> to )<degree><not><degree2> => set <term> = <degree>
      <so_that> the <term> is <value> => set <term> = <value>
      <the><target> (should be|needs to be|has to be|can be) (described as|reported as|changed to|called|graded|upgraded to|downgraded to|corrected to|listed as) <value> => set <target> = <value>
      <the><term> (should be|needs to be|has to be) (moved|changed|switched) to the <site> => set <term> = <site>
      <the><term> (is|are) <degree> (and not|not) <degree2> as (stated|written|reported|you said|dictated) => set <term> = <degree>
      <term> (is|are|looks|seems) <value>[ than before| now| today] => set <term> = <value>
      <term> [is |are ]<quality> (rather than|instead of|as opposed to|more than) <quality2> => set <term> = <quality>
      <the><term> (is|looks) (pretty|quite|fairly|really|rather|kind of|frankly|definitely) <degree>[ in size| in volume| in degree] => set <term> = <degree>
      <the><term> is [somewhere ]between <severity> and <severity2> => set <term> = <severity> to <severity2>
      <the><term> (hasn't changed|has not changed|is no different|is the same as before|is no better|looks the same)[ since prior| from yesterday] => set <term> = unchanged
      (bump|take|move|bring|knock) <the><term> (up|down)[ a notch| a grade| a bit] to <severity> => set <term> = <severity>
      <term>( |: | is at | at | involves |'s at )both <paired> => set <term> = both <paired>
      [it's |it affects |should be ]both <paired> => set = both <paired>
      <the><subject> (not|isn't) <state>[,] (just|only) <state2> => set <subject> = not <state> ; set <subject> = <state2>
      <side> <term> <severity>(,|;) <other_side> (stays|remains|is still) <severity2> => set <side> <term> = <severity>
      <the><term> is <value>(,| and|, and) (same for|likewise|so is|ditto) the <term2> => set <term> = <value> ; set <term2> = <value>
  measure:
    weight: 9
    wordings: |
      <the><measured> <measures> <size> => set <measured> = <size>
      <the><measured> <measures> <reading>[ <everywhere>] => set <measured> = <reading>
      <the><measured> [<measures> ]<size><not>(<size2>|<number>) => set <measured> = <size>
      <the><measured> (isn't|is not) <size2><c>(it's|it measures|more like) <size> => set <measured> = <size>
      <measured>(:| =| ->||) <reading> => set <measured> = <reading>
      <change> <the><measured> [size |measurement ][from (<size2>|<number>) ](to|to read) <size> => set <measured> = <size>
      <change> the (size|measurement|diameter|dimensions) of the <measured> [from <size2> ]to <size> => set <measured> = <size>
      (make|put|call|list) <the><measured> [at |as ]<reading> => set <measured> = <reading>
      <i_measure> <reading> (for|on|across) the <measured> => set <measured> = <reading>
      (I measure|I measured|I remeasured|remeasured|we measured|<someone> measured) the <measured> (at|as|and got|and it's|, it's|:) <size> => set <measured> = <size>
      [the ](size|measurement|diameter|width|depth|length) (of|for) <the><measured> (is|should be|=|is wrong, it's) <size> => set <measured> = <size>
      <measured> (size|measurement|diameter) (is |should be |is wrong, should be |: |)<size> => set <measured> = <size>
      <the><site> <lesion> <measures> <size> => set <site> <lesion> = <size>
      <the><size2> <lesion> (is actually|should be|is really|measures|is now|->) <size> => set <size2> <lesion> = <size>
      <change> <the><size2> <lesion> <to> <size> => set <size2> <lesion> = <size>
      [it's a |should be a ]<size> <lesion><not><size2> => set <lesion> = <size>
      (add|give|include) (a|the) (size|measurement) (for|of|to) the <lesion>(:|,| -) <size> => set <lesion> = <size>
      (increase|decrease|reduce|bring down|bump|resize|round|enlarge|scale) <the><lesion> [up |down ]to <size> => set <lesion> = <size>
      <the><lesion> (has grown to|is bigger,|is smaller,|has shrunk to|is up to|is larger than that, about) <size> => set <lesion> = <size>
      <you_said> <size2> (for the <lesion> but it's|but the <lesion> is|but the <lesion> measures) <size> => set <lesion> = <size>
      (wrong units|typo|units are wrong|decimal slipped)<c><the><lesion> (is|should be) <size> => set <lesion> = <size>
      <the><device> <ends> <position> => set <device> = <position>
      <the><device> <ends> <position> => set <device> = <position>
      <the><device> [<ends> ]<position><not><position2> => set <device> = <position>
      [the ](tip|end|position) of the <device> (is|should be|lies|is actually|projects) <position> => set <device> = <position>
      <change> the <device> (position|tip|tip position|location) to <position> => set <device> = <position>
      <move> the <device> tip [from the <landmark2> ]to the <landmark> => set <device> = <landmark>
      <device> tip[:| =| ->] <landmark>[<not><landmark2>] => set <device> = <landmark>
      <the><device> (has been|was|got) (advanced|pulled back|repositioned|withdrawn)(, now| and is now|, tip now| and now ends) <position> => set <device> = <position>
      [the ]<airway> [is |tip is |tip |sits ]<size> <off_carina>[<not>(<number>|<size2>)] => set <airway> = <size> <off_carina>
      <change> the <airway> (distance|height|measurement|to carina distance) [from <size2> ]to <size> => set <airway> = <size>
      <site> <lesion> <size> => set <site> <lesion> = <size>
      <the><device> (has flipped|has migrated|has slipped|goes|has curled|has moved) [up |down |back ]into the <landmark> => set <device> = in the <landmark>
      <the><device> is on the <side> (with|w/|and the) tip <position> => set <device> = <side>, <position>
  # No finding is named, so the report must tell which is meant.
  unnamed:
    weight: 3
    alone: true
    wordings: |
      (should be|it's|its|I meant|make it|that's|it's actually|they're|change it to|that should be) <on><side><sided> => set = <side>
      <wrong_side><c>(it's|should be|it is) <on><side> => set = <side>
      (<wrong_side>|other side|swap left and right|flip the sides|switch sides) => set = other side
      (it's|should be|make it|more like|I'd say|make that|call it|change it to|they're|change that to|let's go with) <value> => set = <value>
      (size is|measurement should be|it measures|size should be|change the size to|change the measurement to|I measure|correct size:) <size> => set = <size>
      (it's|should be|it's actually|that's) in the <site> => set = in the <site>
      (tip is|the tip is|tip should be|it ends|it terminates) <position> => set tip = <position>
      (make it|should be|change it to|let's say) <interval> => set = <interval>
      (make it|it's|should be) <size>( and|,) <site> => set = <size>, <site>
  swap_value:
    weight: 6
    wordings: |
      [it's |should be |I meant |it's on the |that's ]<side><not>[the ]<other_side> => replace <other_side> = <side>
      <change> [all |every ]<q><other_side><q> <to> <q><side><q>[ <everywhere>] => replace <other_side> = <side>
      (<you_said> <other_side>(,| but) (it's|I meant|should be)|<other_side> should (be|read|say)|<other_side> ->|not <other_side>,) <side> => replace <other_side> = <side>
      [the ]<section> (says|has|reads) <other_side>(,| but| but it) should (be|say) <side> => replace <other_side> = <side> in <section>
      in the <section>[,] <change> <other_side> to <side> => replace <other_side> = <side> in <section>
      [it's |should be |I meant |make it |say |more like ]<degree><not><degree2> => replace <degree2> = <degree>
      [it's |should be |I meant |make it |typo, ]<reading><not><reading2> => replace <reading2> = <reading>
      [it's |should be |I meant |make it |it measures ]<size><not>[the ]<number> => replace <number> = <size>
      [it's |should be |it's in the |it's the ]<site><not>[the ]<site2> => replace <site2> = <site>
      [it's the |should be the ]<rib> rib<not>[the ]<rib2> => replace <rib2> = <rib> rib
      [it's |should be |it's at ]<level><not><level2> => replace <level2> = <level>
      [make it |should be |in ]<interval><not>[in ]<interval2> => replace <interval2> = <interval>
      <change> <q><degree2><q> <to> <q><degree><q> => replace <degree2> = <degree>
      <change> [the ]<reading2> <to> <reading>[ <everywhere>] => replace <reading2> = <reading>
      <change> <site2> <to> <site>[ <everywhere>] => replace <site2> = <site>
      <change> <interval2> <to> <interval> => replace <interval2> = <interval>
      [the ]<reading2> <should_be> <reading> => replace <reading2> = <reading>
      <degree2> <should_be> <degree> => replace <degree2> = <degree>
      <site2> <should_be> <site> => replace <site2> = <site>
      (not|it's not|it isn't) <size2><c>[it's |but ]<size> => replace <size2> = <size>
      (where it says|<you_said>|instead of) <reading2>[,] (put|write|it should be|I meant|use) <reading> => replace <reading2> = <reading>
  doubt:
    weight: 4
    wordings: |
      <the><target> is (definite|definitely there|certain|real|confirmed|for sure|unequivocal|obvious|beyond doubt|proven|not in doubt) => set <target> = definite
      (confirm|I can confirm|commit to|CT confirmed|I'm sure about|be definite about|firm up|be more confident about|yes to) <the><target> => set <target> = definite
      <remove> [the |the word ](possible|"possible"|hedge|maybe|probable|hedging|uncertainty|"likely"|question mark|qualifier) (from|on|before|for|about|around) <the><term> => set <term> = definite
      (don't hedge on|stop hedging on|no doubt about|no question about|no need to hedge) the <term> => set <term> = definite
      [it's ](definitely|definite|clearly) <term><not>[just ](possible|maybe|questionable|suspected) => set <term> = definite
      <the><term> (isn't|is not) [just ](possible|questionable|a maybe)<c>(it's there|it's definite|it is present) => set <term> = definite
      (make|mark|change|upgrade|call) <the>[possible ]<term> [to |as ](definite|certain|confirmed|definitive) => set <term> = definite
      <the><term> is (definite|real|definitely there|confirmed)(,| and|, it's) <value> => set <term> = definite, <value>
      (make|mark|change|downgrade|word|call) <the><target> [to |as ](possible|uncertain|questionable|equivocal|less certain|a possibility|suspected|less definite) => set <target> = possible
      (hedge|hedge on|soften|be less sure about|add some doubt to|qualify|soften the wording on|be more cautious about|don't commit to) the <target>[ a bit| a little] => set <target> = possible
      (I'm not sure|not certain|I'm not convinced|I'm unsure|I have doubts) about the <term><c>(say possible|hedge it|make it a maybe|soften it|say it can't be excluded) => set <term> = possible
      <the><term> is (only possible|questionable|not definite|just a maybe|uncertain|not certain|equivocal|only suspected|doubtful) => set <term> = possible
      <the><term> is (likely|probable)[, not definite|, not just possible] => set <term> = probable
      (change|upgrade|downgrade) <the><term> [from possible ]to (likely|probable) => set <term> = probable
      <the><term> is real<c>(I see it on the lateral too|it was on the CT|I'm sure of it|no question) => set <term> = definite
      [I ](favor|favour|lean towards) <term> => set <term> = favored
  organ:
    weight: 4
    wordings: |
      [the |my |his ]<organ> [is |are |looks |look |seems |appears |is actually |should be ]<normal>[ <hereby>] => set <organ> = normal
      <say> [that ][the ]<organ> [is |are ]<normal> => set <organ> = normal
      (nothing wrong with|no problem with|no issue with|I see nothing abnormal in) (the|my) <organ> => set <organ> = normal
      (change|make|call|mark|report) [the ]<organ> [to |as ](normal|unremarkable|within normal limits) => set <organ> = normal
      [should be |say ](normal|unremarkable|nl) <organ> => set <organ> = normal
      [the ]<organ> (is|are) <normal><not><state> => set <organ> = normal
      (heart's|heart is|hearts|the heart's|the heart is) (fine|normal|ok|normal in size|normal sized|a normal size)[ for an AP film| for technique] => set heart = normal
      [the |my ]heart (isn't|is not|doesn't look|not) <enlarged> => set heart = not <enlarged>
      [the ]<side> (lung|base) (is|looks) clear => set <side> lung = normal
      [the ]lungs (are|look|are actually|r|are both) clear => set lungs = normal
      [the ]heart [is |looks |size is |is actually |appears ]<enlarged>[, not normal] => set heart = <enlarged>
      [the ]heart [size ](isn't|is not) normal<c>(it's|its|it is) <enlarged> => set heart = <enlarged>
      (<change> the heart [size ][from normal ]to|call the heart|make the heart) <enlarged> => set heart = <enlarged>
      (this is a normal study|it's a normal film|make it normal|everything is normal|just call it normal|the whole thing is negative|sign it out as normal) => set study = normal
      <organ> (within normal limits|unremarkable|normal|wnl) => set <organ> = normal
  replace:
    weight: 7
    wordings: |
      <change> <the><target> <to> <a><term2> => replace <target> = <term2>
      <change> <the><target> <to> <attributed> => replace <target> = <attributed>
      (replace|swap|swap out|exchange|switch out) <the><target> (with|for|by) <a><phrase> => replace <target> = <phrase>
      [it's |that's |this is |its |looks like |I'd call it |more like |I meant |should be |it's really ]<a><term2><not><a><term> => replace <term> = <term2>
      [it's |that's |this is |I meant |there's ]<a><term2><not><a><term> => replace <term> = <term2>
      (not|it's not|that isn't|this is not) <a><term>(,| but|, it's| its|; it is|, rather) <a><term2> => replace <term> = <term2>
      (say|use|write|put|call it|use the term|go with) <q><term2><q> (instead of|in place of|rather than|where it says|not) <q><term><q> => replace <term> = <term2>
      (instead of|rather than|where it says|in place of) <term>[,] (say|put|write|use|call it) <phrase> => replace <term> = <phrase>
      <the><target> (is|is actually|is really|should be|should say|should read|is in fact|->|represents|turned out to be|is more likely|looks more like) <a><term2> => replace <target> = <term2>
      (what you called|the thing labelled|what's described as|what I dictated as) <a><term> is [actually ]<a><term2> => replace <term> = <term2>
      (call|rename|relabel|describe|reclassify) the <term> (a|as) <term2>[ instead] => replace <term> = <term2>
      (I favor|I'd favour|I lean towards|I'd go with) <term2> (over|rather than|more than) <term> => replace <term> = <term2>
      <term2> (is more likely than|fits better than|is a better word than) <term> => replace <term> = <term2>
      <you_said> <term>(,| but|, but) (I meant|it's|it should be|I said) <term2> => replace <term> = <term2>
      (it's|that's|<patient> has) a <device2><not>a <device> => replace <device> = <device2>
      (<change> <q><word><q> <to>|replace <q><word><q> with|<q><word><q> <should_be>) <q><word2><q> => replace <word> = <word2>
      (typo:|I meant|should be|say|use|dictation error,) <q><word2><q><not><q><word><q> => replace <word> = <word2>
      (<change> "<sentence>" <to>|replace "<sentence>" with|"<sentence>" should (read|say|be)|instead of "<sentence>" (say|put|write)) "<sentence2>" => replace <sentence> = <sentence2>
      (change|set|update|replace|correct|edit) the (impression|conclusion) (to|to say|to read|with)[:] <q><conclusion><q> => replace impression = <conclusion>
      ([the ](impression|conclusion) (should be|should read|should say|should just be|needs to say)[:]|make the impression|new impression:) <q><conclusion><q> => replace impression = <conclusion>
      (<change> the <heading> to|[the ]<heading> should (be|say|read)|<heading> is wrong<c>it's)[:] <background> => replace <heading> = <background>
      <the><term> has (progressed to|become|turned into|evolved into) <a><sized> => replace <term> = <sized>
      <the><term> is (probably|likely|most likely) a <term2> => replace <term> = probable <term2>
      (I'd say|I'd pick|I prefer|go with) <term2> over <target> => replace <target> = <term2>
      call the <common> <term2> instead => replace <common> = <term2>
      <term2> (rather than|instead of|not) <term> => replace <term> = <term2>
      (that's|it's) (just|only) <term2>(,|;| -) (no|not) <term> => replace <term> = <term2>
      (make|change|turn) "<word>" [into |say ]"<word2>" => replace <word> = <word2>
  recommend:
    weight: 10
    wordings: |
      <recommend> <a><advice> => recommend <advice>
      <recommend> <a><advice>[ <too>] => recommend <advice>
      <add> [a ]<recommendation> (for|of|to get|for a|:|that they get) <advice> => recommend <advice>
      <add> [a ]<recommendation> to <action> => recommend to <action>
      (recommend|suggest|advise|tell them|ask the team|say) (to|that they|they should) <action> => recommend to <action>
      <add> <a><test> (<recommendation>|to the recommendations|as a recommendation|to the plan) => recommend <test>
      (add|put in|include) <a><follow_up> => recommend <follow_up>
      (add|say|state|note) [that ]<a><advice> (is|would be) (recommended|advised|suggested|needed|helpful|warranted|indicated) => recommend <advice>
      (<patient> (needs|should get|will need|should have|ought to have)|needs|they should order|let's get|ask for|this warrants|this calls for|order|request|arrange) <a><advice> => recommend <advice>
      <advice> (recommended|is advised|would help|is warranted|should be recommended|is the next step|would be sensible|should be considered) => recommend <advice>
      (recommendation|rec|plan|add recommendation|next step|advice): <advice> => recommend <advice>
      (end with|finish with|close with|<you> <missed>|it needs) a <recommendation> for <advice> => recommend <advice>
      (I'd like|I want) <a><advice> (recommended|suggested|in the recommendations) => recommend <advice>
      <recommend> <test> (for|to evaluate|to characterize|to work up) the <term> => recommend <test> for the <term>
      <change> the <recommendation> <to> <a><advice> => replace recommendation = <advice>
      [the ]<recommendation> should (be|say|read|be for) <advice> => replace recommendation = <advice>
      (<recommend> <a><advice> instead|instead <recommend> <advice>|just recommend <advice> instead) => replace recommendation = <advice>
      <change> the <follow> <to> <a><test> => replace <follow> = <test>
      [<recommend> |get |should be |make it |I'd go with |<patient> needs ]<a><test><not><a><test2> => replace <test2> = <test>
      <recommend> <test> in <interval> (instead of|rather than) [the ]<test2> => replace <test2> = <test> in <interval>
      (<change> the <test2> [<recommendation> ]<to>|replace the <test2> [<recommendation> ]with|instead of [a ]<test2>[,] <recommend>|(skip|forget|no) [the ]<test2>, (go straight to|get|just do)) <a><test> => replace <test2> = <test>
      (I'd rather have|better to get|go with|let's do|I'd want|<someone> wants) <a><test> (than|instead of|in place of|and not) <a><test2> => replace <test2> = <test>
      [the ]<follow> [in |should be in |at |should be |interval should be |is |: |can wait |needs to be in ]<interval>[<not>(<interval2>|<number>)] => set <follow> = <interval>
      [the ]<follow> (in|should be) <interval>[ instead] => set <follow> = <interval>
      (<change>|shorten|extend|move|push|push out|bring forward|move up|delay) the <follow> [interval ][from <interval2> ]to <interval> => set <follow> = <interval>
      make the <follow> <interval>[<not><interval2>] => set <follow> = <interval>
      (<interval2> is too (long|soon|late) for the <follow>|the <follow> should be sooner)<c>(make it|say|do) <interval> => set <follow> = <interval>
      <interval> <follow><not><interval2> => set <follow> = <interval>
      ([the ]<test> (should be|should be in|should be done in|can wait|needs to happen within)|<change> the <test> [from <interval2> ]to) <interval> => set <test> = <interval>
      [<recommend> ]<test> in <interval><not>[in ](<interval2>|<number>) => set <test> = <interval>
      ([the ]<test> (should be|needs to be|can be|is)|make the <test>) <manner>[<not><manner2>] => set <test> = <manner>
      (repeat|recheck|rescan|repeat it|come back|bring her back|scan again|image again|check again) (in|after|within) <interval>[<not><interval2>] => set follow up = <interval>
      (<remove>|skip|cancel) (the|all|any|that|your) (<recommendation>|recommendations) => remove recommendation
      (<remove>|skip|cancel) the <test>[ <recommendation>| <recommendation>| <part>] => remove <test> recommendation
      (<remove>|skip|cancel) the <recommendation> (for|of|about|to get) <a><test> => remove <test> recommendation
      (<remove>|skip|cancel) the <follow>[ <recommendation>| <part>] => remove <follow>
      (don't recommend|no need for|no need to recommend|<patient> doesn't need|do not suggest|we don't need|I wouldn't advise|cancel|hold off on) [a |the ]<test> => remove <test> recommendation
      [the ]<test> (isn't needed|is unnecessary|is overkill|is not indicated|was already done|not required)[<c><remove_it>] => remove <test> recommendation
      [say |add that ](no follow up|no follow-up|no f/u|no further imaging|no further workup) (needed|is needed|necessary|required|is recommended) => deny follow up
      (no need for|<patient> doesn't need|we don't need) [any ]<follow>[<c><remove_it>] => remove <follow>
      <change> the <recommendation> from <a><test2> to <a><test> => replace <test2> = <test>
      <change> the <recommendation> [from <interval2> ]to <interval> => set recommendation = <interval>
      [the ]<recommendation> should be (for |in |)<interval>[<not><interval2>] => set recommendation = <interval>
      [<say> |it should say |<recommend> ]<reposition> [it |the tube ][by ]<size>[<not>(<size2>|<number>)| instead] => recommend to <reposition> by <size>
      [<say> |<recommend> ]<reposition> the <device> [by ]<size>[<not>(<size2>|<number>)] => recommend to <reposition> the <device> by <size>
      (no need to|don't) <reposition>[ it| the tube] => remove <reposition> recommendation
      <remove> the (<recommendation>|<part>) to <reposition>[ it| the tube| the <device>] => remove <reposition> recommendation
      (swap|switch|exchange|trade) [the ]<test2> for <a><advice> => replace <test2> = <advice>
      replace [the ]<test2> with <advice> => replace <test2> = <advice>
      <test> (as well|too|in addition|also) => recommend <test>
      [the ]<test> (should|needs to|must) (include|cover) the <covered> => set <test> = including the <covered>
      [the ]<test> (should|needs to) include <covered> => set <test> = including <covered>
      <test> <manner>[ please|<not><manner2>|<not>in <interval>] => set <test> = <manner>
      <the><term> (needs|will need|requires|warrants) <treatment> => recommend <treatment> for the <term>
      [the ]<test> (is done|has been done|already happened|was performed|is booked)<c>(remove|delete|<remove_it>) => remove <test> recommendation
      no <test> (needed|required|necessary) => remove <test> recommendation
      (suggest|recommend|advise) (repeat|repeating|a repeat) <how_repeated> => recommend repeat <how_repeated>
      (follow-up|follow up) <purpose> in <interval> => recommend follow-up <purpose> in <interval>
  shared:
    weight: 9
    wordings: |
      <add> <a><phrase><and><a><phrase2> => add <phrase> ; add <phrase2>
      (<there_is>|<i_see>|<you> <missed>|<patient> has) <a><phrase><and><a><phrase2>[<c>add both|<c>add them] => add <phrase> ; add <phrase2>
      <add> <phrase>, <phrase2>(,| and|, and) <phrase3> => add <phrase> ; add <phrase2> ; add <phrase3>
      <attributed><and><attributed2> [are missing|are present|should be added|need to go in|were missed] => add <attributed> ; add <attributed2>
      <remove> [both ]<the><target><and><the><target2> => remove <target> ; remove <target2>
      <remove> <the><term>, <the><term2>(,| and|, and) <the><term3> => remove <term> ; remove <term2> ; remove <term3>
      <the><term> and <the><term2> (can go|should both go|are overcalls, remove them|don't belong|aren't worth mentioning) => remove <term> ; remove <term2>
      (no|there's no|I see no|say no|negative for|add no|I don't see any) <term> (or|and no|nor|or any|and) <term2> => deny <term> ; deny <term2>
      neither <term> nor <term2>[ is present] => deny <term> ; deny <term2>
      no <term>, <term2>[,] or <term3> => deny <term> ; deny <term2> ; deny <term3>
      [both ]<the><term> and <the><term2> (have resolved|are gone|are absent|aren't there|have both cleared) => deny <term> ; deny <term2>
      [both ]<the><term> and <the><term2> (are|are both|should be|should both be) <on><side>[<not><other_side>] => set <term> = <side> ; set <term2> = <side>
      (<move> [both ]the <term> and [the ]<term2> to the) <side> => set <term> = <side> ; set <term2> = <side>
      (<the><term> and <the><term2> (are|are both)|make the <term> and the <term2>) <degree> => set <term> = <degree> ; set <term2> = <degree>
      (make|call) <the><term> <value><and><the><term2> <value2> => set <term> = <value> ; set <term2> = <value2>
      <change> <the><term> to <value><and><the><term2> to <value2> => set <term> = <value> ; set <term2> = <value2>
      <term> <value>(, |; | and | |. )<term2> <value2> => set <term> = <value> ; set <term2> = <value2>
      <term> <whereabouts>(, |; | and )<term2> <value> => set <term> = <whereabouts> ; set <term2> = <value>
      <the><term> <is> <degree>( and|,|, and| and it's| and also) <on><side><sided> => set <term> = <degree>, <side>
      <the><term> <is> <on><side>( and|,|, and it's| and is) <value> => set <term> = <side>, <value>
      <the><term> [is ]<degree>( and|,) <quality> => set <term> = <degree>, <quality>
      <the><term> (is|should be) <degree> and <on><side><not><degree2> and <other_side> => set <term> = <degree>, <side>
      <the><lesion> [<measures> ]<size>( and it's|,| and sits| and is|, located) in the <site> => set <lesion> = <size>, in the <site>
      <the><lesion> (is|should be) in the <site>( and measures|,| and is|, measuring) <size> => set <lesion> = in the <site>, <size>
      <lesion>[:] <size>[,] <site> => set <lesion> = <size>, <site>
      <move> the <term> to the <side>(,| and|, and|, then) (make it|call it|change it to|it's|upgrade it to) <value> => set <term> = <side>, <value>
      (<change> the <term> to|make the <term>) <degree>(,| and|, and) (move it to|put it on|switch it to|it's on) the <side> => set <term> = <degree>, <side>
      <the><target> has <changed>(, now| and is now|, it's now| and now looks) <severity> => set <target> = <changed>, <severity>
      <the><lesion> has <changed>(, now| and now measures|, it's now) <size> => set <lesion> = <changed>, <size>
      [the ]<side> <term> is <severity>(,| and|;) [the ]<other_side> [one ][is ]<severity2> => set <side> <term> = <severity> ; set <other_side> <term> = <severity2>
      <the><term> (is|are) <severity> on the <side>(,| and) <severity2> on the <other_side> => set <side> <term> = <severity> ; set <other_side> <term> = <severity2>
      <add> <a><attributed> and (recommend|suggest|advise) <a><advice>[ for it] => add <attributed> ; recommend <advice>
      <remove> the <term> (and|along with|and also) (the|its) (<recommendation>|follow-up recommendation) => remove <term> ; remove recommendation
      <remove> the <term>(,| and) (add|put|say) <a><attributed> instead => remove <term> ; add <attributed>
      no <term>(,|, just|, only| but there is|, it's) <a><attributed> => deny <term> ; add <attributed>
      yes to the <term>(,| and| but) no to the <term2> => set <term> = definite ; deny <term2>
      <term> <value>(, |; |. )<term2> <value2>(, |; |. )<term3> <value3> => set <term> = <value> ; set <term2> = <value2> ; set <term3> = <value3>
      <term> <value>(, |; )[<term2> (okay|ok|fine)(, |; )](rec|recommend|suggest) <test> => set <term> = <value> ; recommend <test>
      <term> <value>(, |; )<term2> <value2>(, |; )(rec|recommend|needs) <test> => set <term> = <value> ; set <term2> = <value2> ; recommend <test>
      <described>(, |; |. )no <term2> => add <described> ; deny <term2>
      <site> <lesion> <size>(, |; | and )<site2> <lesion> <size2> => set <site> <lesion> = <size> ; set <site2> <lesion> = <size2>
      <the><term> (turned out to be|is just|was only) <artefact>(,| so|, so) no <test> [needed|required] => deny <term> ; remove <test> recommendation
      <the><term> [is ]<quality>[,] (query|?) <term2> => set <term> = <quality>, possibly <term2>
  self_correction:
    weight: 2
    wordings: |
      (<add>|<there_is>) [a ]<other_side> <term><oops><side>[ <term>] => add <side> <term>
      (<add>|<there_is>) [a ]<other_side><oops><side> <term> => add <side> <term>
      (<add>|<there_is>) [a ]<severity2><oops><severity> <zone> <term> => add <severity> <zone> <term>
      <add> [a ]<size2><oops><size> <lesion> in the <site> => add <size> <lesion> in the <site>
      <the><term> (is|should be) <value2><oops><value> => set <term> = <value>
      <the><lesion> (is|measures) <size2><oops><size> => set <lesion> = <size>
      <remove> the <term2><oops>the <term> => remove <term>
      <follow> in <interval2><oops><interval> => set <follow> = <interval>
  unclear:
    weight: 1.2
    alone: true
    wordings: |
      (that's wrong|this is incorrect|fix it|fix the report|correct the mistakes|make it better|change it|edit the report|there's an error in it|change that|not quite|I disagree|remove it|add it|make the changes we discussed|same change as last time|needs work|delete that thing|add something) => unclear
      (fix|change|correct|edit|update|adjust|redo|tweak|do something about) the <term>[ <part>] => unclear
      <the><term> [<part> ](is wrong|is off|isn't right|needs fixing|needs a change|should be different|is not quite right) => unclear
      (fix|change|correct|update) the (size|measurement|location|severity|number|wording|interval|lobe|recommendation)[ of the <term>] => unclear
      the (size|measurement|location|severity|lobe|interval) [of the <term> ](is wrong|is off|isn't right) => unclear
      (<change> <the><term> to|make the <term>|<the><term> should be|add a|remove the) => unclear
      (she's|he's|patient is) (a current smoker|an ex-smoker|diabetic|on warfarin|pregnant|immunosuppressed)[ actually] => unclear

# How often an instruction holds one, two and three changes.
counts: [68, 25, 7]

# {} is the instruction. Requests go around one that opens with a command.
frames:
  joiner: >-
    (, |, |, | and | and | and |. |. |; |; |, also |. Also |. Also, | and also |, and |, and | plus |, then
    | and then | |, oh and | & | - |. And |, but | but | / |. Next, |. In addition, |; also |, and while you're at it |. Second, )
  request: >-
    please {}|please {}|please {}|pls {}|{} please|{}, please|could you {}?|can you {}|can you {}?|can you please {}?
    |could you please {}|would you {}?|can u {}|can we {}?|let's {}|I'd like you to {}|I need you to {}|I want to {}
    |go ahead and {}|just {}|kindly {}|we should {}|you need to {}|could you {} for me?|is it possible to {}, please?
    |plz {} thx|you should {}|would you be able to {}|would you kindly {}|I'd {}|we need to {}|better {}|also {}
    |<someone> wants (us|me|you) to {}|<someone> (said|asked me) to {}|I forgot to {}|be sure to {}|now {}|maybe {}
    |why don't you {}|do me a favor and {}|I think we should {}|it would be better to {}|need to {}|will you {}
  opening: >-
    (actually|no|nope|wait|hmm|um|uh|ok|okay|sorry|oops|well|so|hey|hi|yeah|oh|also|fyi|btw|whoops|ah|alright|thanks)[,] {}
    |(correction|edit|fix|amendment|one fix|small change|quick thing|one more|typo|note|revision|change|update|error|two things|minor point|dictation error|voice recognition error|QA feedback)(:|:|,| -|.) {}
    |(looks good|close|mostly right|nice draft|almost|good|agree overall|fine otherwise|great|nearly there|not bad)( but|, but|, except|, just|.) {}
    |(that's not right|all right|you got it wrong|I disagree|my mistake|my bad|I misspoke|not quite|that's incorrect|I was wrong|hold on|scratch that)(,|.|:| -) {}
    |(on second look|on review|looking again|on the lateral|on closer inspection|after windowing|compared with the prior|zooming in|on reflection|before I sign|having seen the CT|for the final report|in my opinion|to be honest|on today's film|at readout)[,] {}
    |(per|according to|after talking to|discussed with|checked with|reviewed with) <someone>(,|:|) {}
    |<someone> (says|said|thinks|pointed out that|called and said|feels|disagrees,|reviewed it and) {}
    |(I think|I believe|I'm pretty sure|I reviewed the film and|I looked again and|turns out|it seems|I'd say|I just noticed|I realize) {}
    |(given the history of <common>|since <patient> has a history of <common>|<patient> (has a fever|is short of breath|had surgery|fell|was just intubated|is asymptomatic|is a smoker))(,|.| so) {}
    |<kept>(,| but|, but|, just|.|;) {}
    |<kept>(,| but|, but) {}
    |(I'm the patient and|this is my own x-ray,|I'm not a doctor but|sorry to bother you,|hello, this is my dad's report and) {}
  closing: >-
    {}[,] (thanks|thank you|thx|pls|please|cheers|ty|ok|btw|imo|asap|I think|period|full stop|ta|sorry)
    |{}(,|.|;| -) (otherwise fine|rest is fine|the rest is right|leave everything else|don't change anything else|everything else stays|no other changes|that's all|nothing else|keep the rest|otherwise agree|then it's good to go)
    |{}(,|.|;| -) (fix it|please correct|update the report|please fix|can you fix that?|correct that|please amend|change it|update accordingly|make that change|please update|sort that out)
    |{}(,|.| -) (my mistake|my bad|I checked|it was a dictation error|I misspoke|that was a typo|I looked again|confirmed on the lateral|I had it backwards|the template was wrong|Dragon misheard me|I was looking at the old film|look again|it's quite obvious|the surgeon will ask)
    |{} (per|according to|as discussed with|says) <someone>
    |{} (per the CT|on my read|on review|on second look|on the lateral|to my eye|on this film|and then I'll sign|before it goes out|when you get a chance|for the record|if you can)
    |{}[,] (because|since|as) (<someone> disagrees|I looked again|the CT showed it|that's what the prior said|it matters for management|the team asked|it's misleading|<patient> has a history of <common>)
    |{}(,| and|.) (update the impression|fix the impression too|make the impression match|impression too|same in the impression|keep both sections consistent|fix it in <both_sections>|update <both_sections>|change it everywhere|the impression has it wrong too|in <both_sections>)
    |{} ((see the lateral)|(per attending)|(my error)|(confirmed on CT)|(sorry)|(see prior))
    |{}(,|.|;| but|, but| and) <kept>
    |{}(,|.|;| but) <kept>

slots:
  # Words around a change.
  a: (a |a |a |a |a |a |||||||||||||some )
  the: (the |the |the |the |the |the |the |the |the ||||||||(that |that |this |your ))
  c: (, |, |, |, |. |. |; | - |, so | so |, and | |(:|,| comma) )
  q: ("|'|||)
  and: ( and | and | and |, | plus | as well as |, and also | + | & )
  not: ( not | not |, not |, not |, not | rather than | instead of | and not |, NOT | - not )
  to: to|to|to|to|to|into|->|to read|to say|over to
  "on": (on the |on the |on the |on ||||)
  sided: (|||||| side|-sided| sided)
  oops: (, sorry, | sorry |, I mean | I mean |, no wait, | no wait |... no, |, make that |, correction, | er |, or rather | scratch that )
  too: too|as well|also|in addition|while you're at it|for completeness
  here: here|on this film|on the lateral|on the image|on this one|today|now
  hereby: to my eye|in my opinion|on this film|now|today|actually|really|I think|if anything|after all|on review
  everywhere: everywhere|in <both_sections>|in both places|all through|wherever it appears|across the report
  both_sections: both the findings and the impression|findings and impression|the body and the impression|both parts|the findings and conclusion|both findings and impression
  about: about|about|on|regarding|mentioning|describing|concerning|re
  regarding: for|regarding|re|about|as for|as to|with respect to
  part: line|sentence|sentence|part|bit|comment|statement|stuff|finding|remark|section|wording|phrase|thing|call
  a_line: a line|a sentence|a note|a comment|something|a mention|a statement|a word|a remark
  report: the report|the report|it|the draft|this|your read|the read|my report|the dictation|the text
  into_report: (to|in|into) (the report|it|the draft|your read|the list|my report|the dictation)
  film: the film|the lateral|the image|the x-ray|this study|the radiograph|CXR|today's film|it|the frontal view
  you: you|you|u|it|the draft|the report|I|we|the resident|the prelim|the AI
  patient: patient|the patient|pt|he|she|this patient|my mother|my husband|the baby|this guy|the lady
  someone: my attending|the attending|attending|the ICU team|my doctor|the ER doc|the surgeon|the radiologist|the fellow|my consultant|the registrar|the nurse|Dr <surname>|Dr. <surname>|my pulmonologist|the second reader|the referrer|the chest radiologist
  surname: Lee|Patel|Okafor|Novak|Garcia|Chen|Smith|Haddad|Kim|Rossi|<Made>
  you_said: you said|it says|you wrote|I dictated|the report says|I said|I wrote|it reads|you have|the draft has|you put|I accidentally said
  should: should|needs to|must|has to|should also|should really
  add: >-
    add|add|add|add|add|add in|document|put in|put|insert|include|include|append|mention|mention|note|report|list|write in|throw in|record|enter
    |describe|flag|capture|dictate|stick in|pop in|acknowledge|point out|incorporate|call out|make note of|make mention of|comment on|work in|also add|also mention|log|write up|chuck in|slot in
  add_it: >-
    add it|add that|add that in|include that|include it|mention it|please add|write that down|needs saying|note it|don't miss it|put that in the report
    |add|please include|it should be in the report|can you add it|say so|report it|that needs to go in|add it to the report|document that|add this|you missed it|it's not in the report|it isn't mentioned
  say: say|say|state|write|put|note|document|mention|report|record|dictate|indicate
  there_is: there's|there is|there is|theres|there is also|there's also|there's actually|there is now|there appears to be|there's clearly|we've got|looks like there's
  i_see: I see|I can see|I'm seeing|I'd call|I also see|I noticed|we found|I'm calling|I spotted|I do see|I think I see|I can make out|pretty sure there's|I appreciate|I'd report
  missed: missed|missed|forgot|left out|omitted|skipped|didn't catch|left off|ignored|has missed|forgot about|never mentioned|completely missed
  is_missing: >-
    is missing|was missed|was left out|got dropped|isn't mentioned|not mentioned|isn't in there|is not in the report|went unreported|was omitted
    |wasn't described|is missing from the report|didn't make it in|never got dictated|hasn't been mentioned
  must_go_in: >-
    needs to go in|should be added|needs adding|should be in there|has to be reported|deserves a line|belongs in the report|ought to appear
    |must be included|should be mentioned|needs to be documented|is worth noting|should go in the report|needs a mention|to be added|should be noted|should be called
  is_present: >-
    is present|present|noted|is seen|is visible|is there|identified|is also present|is noted|is obvious here|is definitely visible|can be seen|is apparent
    |has developed|has appeared|shows up|is demonstrated|visible|is also there
  is_absent: >-
    isn't there|is not there|is absent|not present|not seen|isn't real|doesn't exist|is not present|is not seen|isn't visible|are absent|aren't there
    |is negative|should be negative|was ruled out|has been excluded|is not real|can't be seen|is not identified|should be absent|is a false positive
  has_gone: >-
    has resolved|has resolved|resolved|is gone|is no longer seen|went away|have resolved|has disappeared|is no longer present|has completely resolved|cleared up
    |is no longer there|has gone|is now resolved|isn't there anymore|has been drained|are gone
  negate_it: >-
    say there is none|state it's absent|call it negative|negate it|say so|make it a negative|mark it absent|change it to none|say none|list it as absent
    |it should say there isn't one|put it as not seen|document its absence|make it negative
  remove: >-
    remove|remove|remove|delete|delete|delete|drop|drop|omit|strike|cut|erase|scratch|lose|ditch|nix|kill|scrap|retract|axe|del|rm|take out|take out|get rid of|get rid of
    |leave out|cross out|strike out|take off|take away|edit out|do away with|purge|expunge|discard|trash|toss|wipe|withdraw|suppress|clear out|strip|chop|dump|zap|trim|cut out|pull|scrub|junk|excise|redact
  remove_it: >-
    remove it|remove it|take it out|take it out|delete it|drop it|cut that|get rid of it|strike it|delete that|take that out|leave it out|lose it|please remove|scrap it|omit it
    |remove that line|delete the sentence|don't mention it|it can go|remove them|take it off the report|drop that sentence|remove from the report
  must_go: >-
    should go|can go|has to go|should be removed|needs to come out|can be deleted|doesn't belong|shouldn't be there|isn't worth mentioning|should be dropped|can be left out
    |needs deleting|must be taken out|is unnecessary|should not be mentioned|doesn't need to be in the report|can come out|is not needed|was overcalled|is from another patient|is left over from the template
  is_unwanted: >-
    was overcalled|is wrong|is a mistake|is irrelevant|is from another patient|is old news|doesn't matter|is trivial|is not clinically relevant|was dictated in error|is incorrect
    |is just noise|came from the template|is unconvincing|is a stretch|will only worry the patient|is redundant|adds nothing
  kept: >-
    keep the <common>|leave the <common>[ alone| as is| in]|the <common> (can stay|stays|is correct|is fine as written|is unchanged from what you wrote)|don't touch the <common>
    |[I ]agree with the <common>|you're right about the <common>|keep the <side> <common>|keep the (size|side|recommendation|follow-up)[ the same]|same (size|side|location)|leave the <device> as it is
    |<device> (okay|ok|is fine)
  so_that: <update> <report> (so that|so|to say|to say that|to reflect that|to show that|to indicate that|to state that)|<report> (should|needs to) (say|state|indicate|reflect) [that]|make it say
  update: update|amend|revise|edit|correct|fix|change|modify|adjust
  change: change|change|change|change|change|update|correct|revise|amend|switch|set|adjust|edit|modify|alter|fix|convert|chg|turn|reword
  move: change|change|switch|move|move|flip|correct|swap|shift|relocate|reassign|update|transfer|localize
  call: make|make|call|call|grade|describe|report|label|rate|list|characterize|mark|class|word|put|dictate|read
  regrade: upgrade|downgrade|downgrade|bump|bump up|tone down|dial back|increase|decrease|reduce|raise|lower|regrade|reclassify|bring|knock|escalate|step|take|upgrade
  is: >-
    is|is|is|is|is|are|should be|should be|should be|is actually|is actually|is really|was|looks|appears|seems|is in fact|needs to be|must be|is more like|is definitely
    |should read|should say|should have been|is now|was meant to be|is supposed to be|has to be|turns out to be|is clearly
  is_at: is|is|is|lies|sits|is located|should be|is actually|projects|is centered|is lodged|is situated|is seen|is really|are|goes|
  should_be: should be|should be|should read|should say|->|-->|=>|→|is really|was meant to be|is a typo for|is wrong, it's|needs to be|becomes|is supposed to be
  measures: measures|measures|is|is|measured|is about|should be|should be|comes to|is actually|actually measures|is closer to|works out to|measures about|is more like|should read|now measures|is approximately|was
  i_measure: I get|I measure|I measured|I remeasured and got|I'm getting|my measurement is|the ruler says|PACS says|I make it|use|put
  ends: >-
    tip is|tip is|ends|terminates|terminates|is|is|tip should be|tip sits|tip now|tip|tip lies|tip projects|is actually|actually ends|tip is actually|sits|should be|is positioned|now terminates|stops
  wrong_side: >-
    wrong side|wrong side|side is wrong|laterality|wrong laterality|I mixed up the sides|sides got swapped|you mixed up left and right|the sides are flipped|left-right mixup|I dictated the wrong side
    |you have the wrong side|laterality is reversed|side error|L/R error
  recommend: recommend|recommend|recommend|recommend|suggest|suggest|advise|rec|we recommend|I'd recommend|also recommend|consider|propose|I would suggest|we should advise|reco
  recommendation: recommendation|recommendation|recommendation|rec|suggestion|advice|reco

  # Words that are copied.
  side: left|right|left|right|left|right|left|right|left|right|left|right|L|R|lt|rt|Left|Right|LEFT|RIGHT
  both: bilateral|bilateral|on both sides|in both lungs|bilat|b/l|both sides|present bilaterally
  lateral: <side>|<side>|<side>|<side>|<side>|left-sided|right-sided|right sided|left sided|bilateral|bilateral|b/l|bilat
  severity: >-
    small|small|small|moderate|moderate|moderate|large|large|large|mild|mild|mild|severe|severe|trace|trace|tiny|minimal|marked|massive|mod|slight|extensive|borderline
    |mild to moderate|moderate-sized|small to moderate|very small|moderate to large|moderate-to-severe|huge|very large|advanced|medium|mild-moderate|substantial|modest|florid|gross|sizeable
  quality: >-
    (acute|chronic|old|healed|healing|displaced|nondisplaced|non-displaced|minimally displaced|calcified|noncalcified|loculated|patchy|diffuse|subacute|remote)
    |(spiculated|cavitary|subtle|linear|dense|focal|layering|multifocal|streaky|comminuted|benign|subsegmental|well-defined|smooth|round|lobulated|hazy|confluent|interstitial|alveolar)
    |(stable|new|unchanged|increased|improved|worse|decreased|larger|smaller|improving|worsening|slightly worse|much better|resolving|bigger|persistent)
    |(posterior|anterior|lateral|medial|central|peripheral|proximal|distal|midshaft|subpulmonic|segmental|lobar|asymmetric)
    |(thin-walled|thick walled|part-solid|ground glass|age-indeterminate|free-flowing|under tension|dual lead|single chamber|tunneled|wedge-shaped|mass-like|right greater than left|left greater than right|upper lobe predominant)
    |(cavitating|recent|fresh|longstanding|shallow|bulky|solid|irregular|organizing|expanding|encysted|impacted|angulated|coarse|nodular|reticular)
    |<adjective>|<made>(ic|al|ous|ated|oid|ar|iform|ing)
  degree: <severity>|<severity>|<severity>|<quality>
  changed: increased|decreased|improved|worsened|grown|enlarged|progressed|shrunk|increased slightly|gotten worse|nearly resolved|not changed
  count: one|two|three|four|five|2|3|4|multiple|several
  site: >-
    (RUL|RML|RLL|LUL|LLL)|(RUL|RML|RLL|LUL|LLL|rul|rll|lll|lul|rml)|<side> (upper|lower) lobe|<side> (upper|lower) lobe|<side> (upper|lower) lobe|right middle lobe
    |<side> (base|apex|hilum|lung base|lung apex)|<side> (base|apex)|<side> (upper|mid|lower|middle) (zone|lung|lung zone|lung field)|(upper|lower|middle) lobe
    |(lingula|<side> costophrenic angle|retrocardiac region|apex|base|bases|upper lobes|lower zones|<side> midlung|<side> perihilar region|superior segment of the <side> lower lobe)
  zone: <site>|<site>|<site>|(bibasilar|retrocardiac|perihilar|biapical|basilar|apical|lingular|bibasal)|<side> (basilar|apical|basal|hilar|perihilar|infrahilar|paratracheal)
  digit: 1|2|3|4|5
  figure: 1|2|3|4|5|6|7|8|9
  number: <figure>|<figure>|(1|1|2|3|4)(0|<figure>|<figure>|<figure>)|(0|<digit>|<digit>|<figure>).<figure>|<digit>.(5|0|<figure>)
  spoken: two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|eighteen|twenty|(twenty|thirty|forty)( |-)(two|five|eight)|(one|two|three|four|five|seven) point (one|two|four|five|eight)
  size: >-
    <number> (mm|cm)|<number> (mm|cm)|<number> (mm|cm)|<number> (mm|cm)|<number>(mm|cm)|<number>(mm|cm)|<number>( x | x |x| by )<number> (cm|mm)
    |<number> (millimeters|centimeters|millimetres|centimetres)|<spoken> (mm|cm|millimeters|centimeters)
  reading: <number>|<number>|<size>|<size>|<size>|<number> x <number>|0.(4|5|6|7)<figure>|<digit>(0|5|<figure>)(%| degrees| percent)
  interval: >-
    (2|3|4|6|8|12) (weeks|months)|(2|3|4|6|8|9|12|18) (weeks|months)|(3|6|12)( mo|mo| mos| months)|(4|6|8)( wks|wk| weeks)|(4-6|6-8|8-12|4 to 6|six to eight) weeks|(3-6|6-12|6 to 12) months
    |(three|six|two|four|twelve|eight) (months|weeks)|(1|one) (year|month|week)|(2|4|6|12|24|48|72) (hours|hrs)|(2|3|5|7|10) days|(2|two) years
  measured: >-
    <lesion>|<lesion>|<lesion>|<lesion>|<lesion>|<term>|<airway>|(CTR|cardiothoracic ratio|distance|diameter|gap|width|depth|thickness|length|height)
    |(aorta|mediastinum|curve|Cobb angle|pleural separation|height loss|tip distance|shift|displacement|ascending aorta|air gap|apical gap|heart|pulmonary artery|overlap|aneurysm)
  level: (T|T|L|C)<digit>|T(6|7|8|9|10|11|12)|T(7|11|12)|L(1|2)
  rib: 2nd|3rd|4th|5th|6th|7th|8th|9th|10th|11th|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth
  ribs: "[<side> ]<rib> rib|[<side> ]<rib> rib|<rib> and <rib> ribs|<rib> through <rib> ribs|ribs <digit>(-| through | to | and )(6|7|8|9)"
  paired: bases|bases|apices|lungs|lower lobes|upper lobes|lower zones|hila|shoulders|costophrenic angles
  bony: rib fracture|fracture|fractures|rib fractures|fx|rib lesion|break|lytic lesion|rib fx
  spinal: compression fracture|wedge deformity|compression|compression deformity|vertebral fracture|fracture|collapsed vertebra|vertebroplasty|kyphoplasty
  nth: last|last|last|first|second|third|final|fourth
  heading: indication|history|comparison|technique
  background: cough|chest pain|shortness of breath|fever and cough|trauma|line placement|none|yesterday|CT from (March|June) <digit>|portable AP|PA and lateral|single frontal view|status post <surgery>
  section: impression|impression|impression|findings
  whereabouts: >-
    (in|in|at|within) the <site>|(in|at) the <site>|(in|over|near|behind|along|at|below|above|under|next to|overlying|adjacent to|around) the [upper |lower |distal |proximal |<side> |<side> ]<anatomy>
  anatomy: >-
    trachea|esophagus|neck|axilla|minor fissure|chest wall|humerus|mediastinum|bronchus|abdomen|scapula|thoracic spine|clavicle|heart border|hemidiaphragm|ventricle|diaphragm
    |shoulder|breast|hilum|aortic arch|stomach|heart|upper quadrant|sternum|soft tissues|hemithorax|pleural space|<bone>|<made>(um|is|a)
  value: <severity>|<severity>|<severity>|<severity>|<quality>|<quality>|<zone>|<zone>|<size>|<severity> <lateral>|<lateral>
  term: <common>|<common>|<common>|<common>|<common>|<common>|<common>|<rare>|<rare>|<rare>|<finding>|<finding>|<device>|<device>|<coined>|<coined>
  target_unsided: <term>|<term>|<term>|<term>|<term>|<term>|<degree> <term>|<size> <lesion>|(apical|basilar|upper lobe|lower lobe|hilar|basal) <term>
  target: >-
    <term>|<term>|<term>|<term>|<term>|<term>|<term>|<term>|<term>|<lateral> <term>|<lateral> <term>|<zone> <term>|<degree> <term>|<severity> <lateral> <term>|<term> on the <side>
    |<term> (in|at) the <site>|(<size>|larger|smaller|second|new) <lesion>|(<size> <lesion>|(<side>|<side>|larger|smaller|new|upper|lower) one)
  sized: <term>|<term>|<degree> <term>|<size> <lesion>|<size> <quality> <lesion>
  described: >-
    <severity> <lateral> <term>|<severity> <lateral> <term>|<severity> <lateral> <term>|<lateral> <term>|<lateral> <term>|<severity> <term>|<severity> <term>|<zone> <term>|<zone> <term>
    |<severity> <zone> <term>|<size> <zone> <lesion>|<size> <quality> <zone> <lesion>|<quality> <term>|<quality> <zone> <term>|<degree> <quality> <lateral> <term>
    |[<quality> ]<side> [posterior |lateral ]<rib> rib (fracture|fx)|[<quality> ]<side> <bone> fracture|[<severity> ]<level> <spinal>
  attributed: >-
    <described>|<described>|<described>|<described>|<described>|<described>|<described>|<size> <lesion> <whereabouts>|<degree> <term> <whereabouts>|<severity> <term> on the <side>
    |(<zone> <lesion> measuring <size>|<described> with [associated |adjacent ]<term>|<described>, (likely|probably|concerning for|consistent with|suspicious for) <common>|<quality> fracture of the <side> <bone>)
  phrase: <term>|<term>|<term>|<attributed>|<attributed>|<attributed>|<attributed>|<attributed>|<attributed>|<term> <whereabouts>
  plural_term: effusions|opacities|nodules|fractures|infiltrates|markings|degenerative changes|plaques|lesions|nodes|chest tubes|rib fractures|granulomas|leads|wires|masses|clips
  plural: >-
    <lateral> <plural_term>|<degree> <lateral> <plural_term>|<count> <plural_term> <whereabouts>|<quality> <zone> <plural_term>|sternotomy wires|surgical clips <whereabouts>|Kerley B lines|low lung volumes|air bronchograms
  lesion: >-
    nodule|nodule|nodule|nodule|mass|mass|mass|lesion|opacity|granuloma|cavity|pneumothorax|ptx|lung nodule|pulmonary nodule|nodular density|bulla|lymph node|cyst|spot|tumor|collection|abscess|nodular opacity|<coined>|<coined>
  common: >-
    effusion|effusion|effusion|effusion|pleural effusion|pleural effusion|pneumothorax|pneumothorax|pneumothorax|ptx|PTX|cardiomegaly|cardiomegaly|atelectasis|atelectasis|atx|consolidation|consolidation
    |pneumonia|pneumonia|pna|PNA|edema|edema|pulmonary edema|pulm edema|oedema|opacity|opacity|opacities|infiltrate|nodule|nodule|mass|fracture|rib fracture|rib fx|emphysema|COPD|CHF|scarring|granuloma
    |vascular congestion|effusions|fluid|hyperinflation|airspace disease|pleural thickening|hiatal hernia|enlarged heart|free air|scoliosis|collapsed lung|fibrosis|adenopathy|infection|eff|pneumo
    |degenerative changes|calcified granuloma|airspace opacity|interstitial edema|lymphadenopathy|rib fractures|clavicle fracture|subcutaneous emphysema|focal consolidation|pleural fluid|scar
  rare: >-
    pneumomediastinum|pneumoperitoneum|azygos lobe|azygos fissure|cervical rib|situs inversus|aortic calcification|tortuous aorta|lung abscess|pneumatocele|miliary TB|Ghon complex|Hampton hump|Westermark sign
    |Chilaiditi sign|Pancoast tumor|Bochdalek hernia|Morgagni hernia|elevated hemidiaphragm|pericardial cyst|widened mediastinum|hilar fullness|compression deformity|shoulder dislocation|AC joint separation
    |bone island|lytic lesion|sclerotic focus|enchondroma|rib notching|pulmonary contusion|ILD|GGO|ground glass opacity|tree-in-bud nodularity|lobar collapse|bullae|blebs|bullet fragment|gallstones
    |gastric distension|dilated bowel loops|achalasia|breast implants|nipple shadow|epicardial fat pad|mitral annular calcification|coarctation|lymphangitic spread|metastases|mets|radiation fibrosis|fibrothorax
    |sequestration|scimitar vein|deep sulcus sign|reticular markings|interstitial prominence|bronchial wall thickening|calcific tendinitis|osteophytes|Schmorl node|butterfly vertebra|bifid rib|seroma|cavitation
    |tenting|oligemia|unfolded aorta|Kommerell diverticulum|thoracoplasty|plombage|broncholith|elastofibroma|Paget disease|clips|wires|gas|battery|pellet|staples|valve|markings|nodes|changes|collection
    |water on the lung|shadow|broken rib|scar tissue|lucency|haziness|soft tissue swelling|subq air|subq emphysema|DJD|degen changes|LAD|SQ gas|fluid in the lungs|spot on the lung|right aortic arch|air under the diaphragm
    |continuous diaphragm sign|crazy paving|Swyer-James syndrome|rounded atelectasis|round pneumonia|pseudotumor|luftsichel sign|double density sign|eggshell calcification|rugger jersey spine|H-shaped vertebrae
    |Rigler's sign|Pott's disease|pneumatosis intestinalis|lung herniation|gastric band|hair braid artifact|nipple piercing|retained guidewire|tension physiology|air crescent sign|bat wing pattern|thymic sail sign
    |NSIP|UIP|PJP|MAC infection|LAM|AVM|CPAM|RDS|TTN|BPD|cannonball metastases|porcelain gallbladder|os acromiale|loss of height|pleural reaction|post-radiation change|postsurgical changes|upper lobe diversion
  coined: <stem><ending>|<stem><stem><ending>|<region> <stem><ending>|<region> <noun>|<adjective> <noun>|<Made> <noun>|<Made>[-<Made>] (sign|syndrome|lesion|body|complex|disease)|<made><ending>|<made>|<made>(ic|al|ous) <noun>|<letter><letter><letter>[<letter>]
  stem: >-
    broncho|tracheo|osteo|chondro|pleuro|pneumo|angio|fibro|myo|lympho|costo|hemo|chylo|neuro|spondylo|hepato|gastro|adeno|lipo|sterno|arthro|thoraco|phlebo|xantho|cardio|alveolo|histio|leio|myxo|reticulo|syringo|oleo|pyo
  ending: malacia|cele|lith|pathy|megaly|sclerosis|lysis|plasia|stenosis|necrosis|matosis|ptosis|blastoma|trophy|lithiasis|genesis|thorax|cytosis|ma|sis|coniosis
  syllable: (b|br|c|ch|cl|d|dr|f|g|gr|h|k|l|m|n|p|ph|pl|qu|r|s|sch|sp|st|t|th|tr|v|w|x|z)(a|e|i|o|u|a|e|o|y|ei|au|ia)(||||n|r|l|s|m|t|ck|x|nd)
  made: <syllable><syllable>[<syllable>]
  Made: (A|Be|Ca|Do|E|Fa|Go|Ha|I|Ja|Ke|Lu|Mc|No|O|Pa|Ri|Sa|Tu|Va|We|Ya|Ze)<syllable>[<syllable>]
  letter: A|B|C|D|E|F|G|H|I|M|N|O|P|S|T|V|X
  region: >-
    paratracheal|subpleural|scapular|humeral|sternal|esophageal|paraspinal|axillary|subphrenic|glenoid|vertebral|coronary|splenic|chest wall|fissural|supraclavicular|thyroid|diaphragmatic|tracheal|biliary|carotid|pericardial|aortic|mediastinal|rib
  noun: >-
    cyst|sign|calcification|erosion|deformity|collection|stripe|diverticulum|fistula|spur|defect|band|thickening|lucency|anomaly|stent|bulge|narrowing|clips|gas|anchor|coil|plate|screw|implant|shadow|pattern|fragment|occluder|marker
  airway: ETT|ETT|ET tube|endotracheal tube|tube|ett|trach|breathing tube
  device: >-
    <airway>|(NG tube|NGT|NG|feeding tube|OG tube|enteric tube|nasogastric tube|Corpak|Ryles tube|weighted feeding tube)|(PICC|PICC line|picc|central line|IJ line|CVC|IJ|subclavian line|central venous catheter|line|catheter)
    |(chest tube|chest drain|pigtail catheter|drain|thoracostomy tube|PleurX|mediastinal drain|pigtail)|(pacemaker|ICD|pacer|AICD|port|Port-a-Cath|defibrillator|pacemaker lead|RV lead|pacing wire)
    |(Swan-Ganz|Swan|dialysis catheter|IABP|loop recorder|LVAD|VP shunt|Impella|ECMO cannula|UVC|UAC|Hickman|vascath|MitraClip|TAVR|Watchman device|vagal nerve stimulator|temperature probe|Dobhoff|side port)|<appliance>
  sided_device: <device>|<lateral> <device>|<side> <vein> (line|catheter|central line|port)
  vein: IJ|subclavian|internal jugular|arm|femoral|jugular
  placed: <sided_device> (with tip|with its tip|terminating|ending|tip|with the tip|projecting|, tip|coiled) <position>|<sided_device> <position>
  landmark: >-
    SVC|SVC|(mid|low|lower|upper|distal|proximal) SVC|right atrium|RA|cavoatrial junction|stomach|stomach|duodenum|jejunum|(distal|mid|upper) esophagus|gastric (fundus|antrum|body)|right mainstem[ bronchus]
    |thoracic inlet|GE junction|apex|brachiocephalic vein|azygos vein|right ventricle|(right|left|main) pulmonary artery|IVC|axillary vein|carina|aortic knob|pylorus|<anatomy>
  off_carina: (above|above|from) [the ]carina
  position: >-
    <size> above [the ]carina|<size> (above|from|below|beyond|past|short of) the (carina|carina|<landmark>)|in the <landmark>|in the <landmark>|in the <landmark>|at the <landmark>|(in|at) <landmark>
    |(over|near|just above|just below|within|at the level of|beyond) the <landmark>|below the diaphragm|at <level>
  surgery: CABG|sternotomy|<side> [upper |lower ]lobectomy|valve replacement|<side> mastectomy|cholecystectomy|spinal fusion|<side> pneumonectomy|lung transplant|<made>(ectomy|plasty|otomy)
  subject: >-
    aorta|trachea|lungs|lung volumes|<side> hemidiaphragm|<side> costophrenic angle|mediastinum|bones|hila|<side> hilum|sternal wires|stomach|pulmonary arteries|cardiac silhouette|diaphragms|<side> heart border
    |vasculature|interstitial markings|<side> CP angle|patient|film|<side> <bone>|<anatomy>|<device>|<device>
  state: >-
    tortuous|calcified|ectatic|unfolded|midline|deviated to the <side>|hyperinflated|hyperexpanded|low|rotated|elevated|flattened|obscured|blunted|widened|shifted to the <side>|osteopenic|prominent|intact|broken|fractured
    |distended|enlarged|dilated|sharp|kinked|coiled|malpositioned|too high|too low|too deep|well positioned|in good position|engorged|indistinct|dislocated|underpenetrated|(mildly|slightly|markedly) (elevated|widened|enlarged|tortuous|prominent)|<adjective>
  statement: >-
    <subject> (is|are|appears) <state>|<subject> (is|are) <state>|<subject> is <state>|<device> (terminates|ends|tip is|projects) <position>|study is limited by (motion|body habitus|rotation|poor inspiration)
    |(results were|findings were) (called to|discussed with|communicated to) (Dr <surname>|the ICU team|the referring physician)[ at (10|14|2|9):(05|20|45)]|<term> (is|has) (stable|unchanged|improved|increased) (since|from) (the prior|yesterday|2019)
    |comparison (is|was) made (with|to) the (prior|CT|film from last week)|<side> (apex|costophrenic angle) is (cut off|not included)
  sentence: <attributed>|<described>|no <common>|no <common> or <common>|<statement>|<organ> is normal|lungs are clear|there is a <described>
  artefact: >-
    a skin fold|a skin fold|a nipple shadow|artifact|an artefact|overlap|rotation|technique|a vessel on end|fat|the scapula|an ECG lead|breast tissue|poor inspiration|magnification|overlying soft tissue|a button
    |clothing|summation|the edge of the scapula|projectional|normal vessels|a hair braid|a rib end|due to the AP projection|Mach effect
  organ: >-
    heart|heart|heart size|heart size|cardiac silhouette|lungs|lungs|<side> lung|mediastinum|bones|ribs|aorta|hila|pleura|spine|diaphragm|vasculature|soft tissues|lung volumes|trachea|cardiac size|mediastinal contour|<side> hilum|upper abdomen|<side> hemidiaphragm
  normal: normal|normal|normal|normal|fine|ok|unremarkable|wnl|WNL|within normal limits|good|okay|completely normal|perfectly fine
  enlarged: enlarged|enlarged|enlarged|big|large|(mildly|moderately|severely|markedly|slightly|massively) enlarged|(mildly|moderately|severely) enlarged|borderline enlarged|at the upper limit of normal|top normal
  word: >-
    stable|unchanged|acute|chronic|focal|prominent|grossly|again|tortuous|thoracic|lumbar|anterior|posterior|medial|PA|AP|portable|patchy|streaky|significant|ascending|descending|supine|upright|frontal
    |consistent with|suggestive of|concerning for|suspicious for|likely|interval|satisfactory|appropriate|redemonstrated|please|clinically|urgent|male|female|yesterday|<adjective>|<adjective>|<made>
  test: >-
    CT|CT|CT|chest CT|chest CT|CT chest|CT thorax|CT with contrast|contrast-enhanced CT|noncontrast CT|PET|PET/CT|PET scan|MRI|echo|echocardiogram|ultrasound|CTA|CTPA|HRCT|repeat x-ray|follow-up CXR|repeat film|lateral view
    |decubitus views|biopsy|tissue sampling|bronchoscopy|thoracentesis|rib series|low dose CT|follow up radiograph|bone scan|V/Q scan|expiratory film|chest tube placement|drainage|sputum cultures|PFTs|mammogram|DEXA|barium swallow
    |(pulmonology|surgical|cardiology|oncology|thoracic surgery|ortho|IR|respiratory|ID|GI) (consult|referral|consultation|review|opinion)|(pulmonology|cardiothoracic|neurosurgery) (consult|referral)|clinical correlation|comparison with priors|<stem>(scopy|graphy|gram)|<made>(gram| test| scan)
  follow: follow up|follow up|follow-up|follow-up|follow-up|f/u|followup|follow-up CT|follow up film|repeat CT|repeat film|repeat x-ray|follow-up imaging|repeat radiograph|next scan|recheck|surveillance CT
  follow_up: (follow-up|follow up|f/u|repeat) [CT |chest CT |x-ray |radiograph |film |imaging ]in <interval>[ <purpose>]|<interval> (follow-up|follow up)[ CT| film]
  purpose: >-
    for further evaluation|to confirm|if symptoms persist|after treatment|to document resolution|to ensure resolution|for characterization|per Fleischner|if clinically indicated|to (exclude|rule out) <common>|to assess stability|after antibiotics|for staging
  manner: urgent|routine|with contrast|without contrast|non-urgent|stat|today|low dose|immediate|optional|outpatient|now|same day
  covered: abdomen|abdomen and pelvis|neck|adrenals|liver|upper abdomen|<anatomy>
  treatment: draining|drainage|tapping|a biopsy|a drain|follow-up|a surgical opinion|<test>
  how_repeated: with (markers|nipple markers|better inspiration)|in expiration|after (diuresis|treatment|repositioning)|erect|PA and lateral
  told: (Dr <surname>|the ICU team|the ward|the referrer) (informed|notified|was told|paged) at (10|14|2|9):(05|20|45)
  hedged: (likely|probably|possibly|presumably) (chronic|old|benign|reactive|postoperative|<common>)
  reposition: retract|advance|withdraw|pull back
  action: >-
    <reposition> the <device> by <size>|(reposition|remove|replace|exchange) the <device>|correlate (clinically|with symptoms|with labs|for point tenderness)|compare with (priors|old films|outside imaging)
    |repeat the (film|x-ray|CT) in <interval>|refer to (pulmonology|cardiology|surgery|the chest clinic)|place a chest tube|follow up in <interval>
  advice: >-
    <test>|<test>|<test>|<test> in <interval>|<test> in <interval>|<follow_up>|<test> <purpose>|<test> <purpose>|(urgent|routine|dedicated|nonemergent|outpatient) <test>
    |((pulling back|advancing|retracting|withdrawing) the <device> [by ]<size>|repositioning [of ]the <device>|correlation with (symptoms|labs|point tenderness|history))
  conclusion: >-
    <attributed>|<attributed>|no acute (disease|findings|process|abnormality)|normal chest[ radiograph]|<term> with <term>|no acute cardiopulmonary (abnormality|process|disease)|findings consistent with <common>|<described> and <described>

# Slots that the glossary fills, with its terms of these kinds.
glossary:
  finding: [finding, lung finding]
  appliance: [device]
  adjective: [adjective]
  bone: [bone]

# What <other_side> is, given <side>.
opposites: {left: right, right: left, L: R, R: L, lt: rt, rt: lt, Left: Right, Right: Left, LEFT: right, RIGHT: left}

# An instruction that opens with one of these can be put as a request.
commands: >-
  add put insert include mention remove delete drop take get change make say switch move update correct replace swap
  recommend note state mark call cut leave set flip confirm hedge specify omit strike suggest write revise upgrade
  downgrade negate use append report list record describe flag incorporate comment document erase scratch lose ditch
  scrap discard trim amend adjust edit modify alter fix convert reword shift label rate bump reduce increase decrease
  advise cancel skip shorten extend soften clarify indicate rename cross point throw enter

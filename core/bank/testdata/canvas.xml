<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="a" title="Canvas quiz">
<section ident="root_section">
<item ident="i" title="Question">
  <itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>short_answer_question</fieldentry></qtimetadatafield><qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>2.0</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">&lt;p&gt;Name this shape. &lt;img src="$IMS-CC-FILEBASE$/Uploaded%20Media/shape.png?canvas_download=1" alt="Six sides"&gt;&lt;/p&gt;</mattext></material>
    <response_str ident="response1"><render_fib><response_label ident="answer1"/></render_fib></response_str>
  </presentation>
  <resprocessing>
    <respcondition><conditionvar><other/></conditionvar><displayfeedback linkrefid="general_fb"/></respcondition>
    <respcondition><conditionvar><varequal respident="response1">hexagon</varequal><varequal respident="response1">regular hexagon</varequal></conditionvar><setvar action="Set" varname="SCORE">100</setvar><displayfeedback linkrefid="correct_fb"/></respcondition>
    <respcondition><conditionvar><other/></conditionvar><displayfeedback linkrefid="general_incorrect_fb"/></respcondition>
  </resprocessing>
  <itemfeedback ident="general_fb"><flow_mat><material><mattext texttype="text/plain">Hex means six.</mattext></material></flow_mat></itemfeedback>
  <itemfeedback ident="correct_fb"><flow_mat><material><mattext texttype="text/plain">Good job!</mattext></material></flow_mat></itemfeedback>
  <itemfeedback ident="general_incorrect_fb"><flow_mat><material><mattext texttype="text/plain">Count the sides.</mattext></material></flow_mat></itemfeedback>
</item>
<item ident="i" title="root">
  <itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>numerical_question</fieldentry></qtimetadatafield><qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1.0</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">Work out &lt;img class="equation_image" src="/x" data-equation-content="\sqrt{2}"&gt;.</mattext></material>
    <response_str ident="response1"><render_fib><response_label ident="answer1"/></render_fib></response_str>
  </presentation>
  <resprocessing>
    <respcondition><conditionvar><or><varequal respident="response1">1.41</varequal><and><vargte respident="response1">1.4</vargte><varlte respident="response1">1.42</varlte></and></or></conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
  </resprocessing>
</item>
<section ident="g" title="Group"><selection_ordering><selection><selection_extension><points_per_item>3</points_per_item></selection_extension></selection></selection_ordering>
<item ident="i" title="colours">
  <itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>fill_in_multiple_blanks_question</fieldentry></qtimetadatafield><qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1.0</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">Grass is [one] and snow is [two].</mattext></material>
    <response_lid ident="response_two" rcardinality="Single"><material><mattext>two</mattext></material><render_choice><response_label ident="3"><material><mattext texttype="text/plain">white</mattext></material></response_label></render_choice></response_lid><response_lid ident="response_one" rcardinality="Single"><material><mattext>one</mattext></material><render_choice><response_label ident="1"><material><mattext texttype="text/plain">green</mattext></material></response_label><response_label ident="2"><material><mattext texttype="text/plain">lime</mattext></material></response_label></render_choice></response_lid>
  </presentation>
  <resprocessing>
    <respcondition><conditionvar><varequal respident="response_one">1</varequal></conditionvar><setvar action="Add" varname="SCORE">50.00</setvar></respcondition>
    <respcondition><conditionvar><varequal respident="response_two">3</varequal></conditionvar><setvar action="Add" varname="SCORE">50.00</setvar></respcondition>
  </resprocessing>
</item>
</section>
<section ident="h" title="Random five"><selection_ordering><selection><sourcebank_ref>b</sourcebank_ref></selection></selection_ordering></section>
<item ident="i" title="metal">
  <itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>multiple_choice_question</fieldentry></qtimetadatafield><qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1.0</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">Which metal is liquid at room temperature?</mattext></material>
    <response_lid ident="response1" rcardinality="Single"><render_choice><response_label ident="1"><material><mattext texttype="text/plain">Iron</mattext></material></response_label><response_label ident="2"><material><mattext texttype="text/plain">Mercury</mattext></material></response_label></render_choice></response_lid>
  </presentation>
  <resprocessing>
    <respcondition><conditionvar><varequal respident="response1">1</varequal></conditionvar><displayfeedback linkrefid="1_fb"/></respcondition>
    <respcondition><conditionvar><varequal respident="response1">2</varequal></conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
  </resprocessing>
  <itemfeedback ident="1_fb"><flow_mat><material><mattext texttype="text/plain">Iron is solid.</mattext></material></flow_mat></itemfeedback>
</item>
<item ident="i" title="primes">
  <itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>multiple_answers_question</fieldentry></qtimetadatafield><qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1.0</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">Name the two states that flow.</mattext></material>
    <response_lid ident="response1" rcardinality="Multiple"><render_choice><response_label ident="1"><material><mattext texttype="text/plain">liquid</mattext></material></response_label><response_label ident="2"><material><mattext texttype="text/plain">solid</mattext></material></response_label><response_label ident="3"><material><mattext texttype="text/plain">gas</mattext></material></response_label></render_choice></response_lid>
  </presentation>
  <resprocessing>
    <respcondition><conditionvar><and><varequal respident="response1">1</varequal><not><varequal respident="response1">2</varequal></not><varequal respident="response1">3</varequal></and></conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
  </resprocessing>
</item>
<item ident="i" title="essay">
  <itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>essay_question</fieldentry></qtimetadatafield><qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1.0</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">Tell me about your pet.</mattext></material>
    <response_str ident="response1"><render_fib><response_label ident="answer1"/></render_fib></response_str>
  </presentation>
  <resprocessing>
    <respcondition><conditionvar><other/></conditionvar></respcondition>
  </resprocessing>
</item>
<item ident="i" title="upload">
  <itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>file_upload_question</fieldentry></qtimetadatafield><qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1.0</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">Upload your poster.</mattext></material>
    
  </presentation>
  <resprocessing>
  </resprocessing>
</item>
</section>
</assessment>
</questestinterop>

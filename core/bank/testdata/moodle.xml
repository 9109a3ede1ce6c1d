<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/top/Mixed</text></category></question>
  <question type="shortanswer">
    <name><text>dog</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>What is this, in German?</p><p><img src="@@PLUGINFILE@@/a%20dog.png" alt="A dog"></p>]]></text>
      <file name="a dog.png" path="/" encoding="base64">AAAA</file>
    </questiontext>
    <generalfeedback format="html"><text>&lt;p&gt;Nouns take a capital.&lt;/p&gt;</text></generalfeedback>
    <defaultgrade>2.5000000</defaultgrade>
    <usecase>1</usecase>
    <answer fraction="100" format="moodle_auto_format"><text>Hund</text><feedback format="html"><text>Correct!</text></feedback></answer>
    <answer fraction="0"><text>Katze</text><feedback format="html"><text>That is a <b>cat</b>.</text></feedback></answer>
    <hint format="html"><text>It is like "hound".</text></hint>
  </question>
  <question type="numerical">
    <name><text>speed</text></name>
    <questiontext format="plain_text"><text>A cart covers 40 m in 2 s. If t &lt;p&gt; 0, what is its speed?</text></questiontext>
    <answer fraction="100"><text>20</text><tolerance>0.5</tolerance></answer>
    <units><unit><multiplier>1</multiplier><unit_name>m/s</unit_name></unit></units>
    <unitgradingtype>1</unitgradingtype>
  </question>
  <question type="cloze">
    <name><text>water</text></name>
    <questiontext format="html"><text>Water freezes into {2:SHORTANSWER:=ice~steam#That is a gas.} and boils at {:NM:=100:1} degrees.</text></questiontext>
  </question>
  <question type="essay">
    <name><text>water</text></name>
    <questiontext format="html"><text>Why do we sweat?</text></questiontext>
    <graderinfo format="html"><text>Evaporation cools the body.</text></graderinfo>
  </question>
  <question type="multichoice">
    <questiontext format="html"><text>Which gas do we breathe out more of?</text></questiontext>
    <answer fraction="100" format="html"><text><![CDATA[<p>CO<sub>2</sub></p>]]></text></answer>
    <answer fraction="-50" format="html"><text>Oxygen</text></answer>
  </question>
  <question type="calculated"><questiontext><text>What is {a} + {b}?</text></questiontext></question>
</quiz>

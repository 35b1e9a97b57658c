<?xml version="1.0" encoding="UTF-8"?>
<!-- What the demo plays at the start: the place, the robots to avoid, and the ninja. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <sequence name="intro">
    <shot profile="all-seven" seconds="4" transition="cut"/>
    <shot profile="two-shot" seconds="5"/>
    <shot profile="right-profile" seconds="4"/>
    <shot profile="rule-of-thirds" seconds="4"/>
    <shot profile="chase" seconds="3"/>
  </sequence>

</camon>

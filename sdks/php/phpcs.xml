<?xml version="1.0"?>
<ruleset name="Pushizo">
  <file>src</file>
  <file>generated</file>
  <file>tests</file>
  <file>conformance</file>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <rule ref="Generic.Files.LineLength">
    <exclude-pattern>generated/</exclude-pattern>
  </rule>
</ruleset>

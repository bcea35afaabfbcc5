<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules catch likely mistakes and code that has outgrown its file. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="fileExtensions" value="java"/>
  <module name="FileLength">
    <property name="max" value="600"/>
  </module>
  <module name="SuppressWarningsFilter"/>
  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>
    <module name="AvoidStarImport"/>
    <module name="RedundantImport"/>
    <module name="PackageName"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="OuterTypeFilename"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="ArrayTypeStyle"/>
    <module name="UpperEll"/>
    <module name="NeedBraces">
      <property name="allowSingleLineStatement" value="true"/>
    </module>
    <module name="EmptyStatement"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="CovariantEquals"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="DefaultComesLast"/>
    <module name="NoFinalizer"/>
    <module name="MethodLength">
      <property name="max" value="120"/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="\.to(Lower|Upper)Case\(\)"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="Pass Locale.ROOT: results must not depend on the locale."/>
    </module>
  </module>
</module>

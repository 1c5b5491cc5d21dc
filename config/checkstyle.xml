<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="TreeWalker">
    <!-- Names are Cyrillic. Overridden methods and main keep the names that Java gives them. -->
    <module name="TypeName"><property name="format" value="^[А-ЯЁ][\p{IsCyrillic}0-9]*$"/></module>
    <module name="ClassTypeParameterName"><property name="format" value="^[А-ЯЁ][\p{IsCyrillic}0-9]*$"/></module>
    <module name="MethodTypeParameterName"><property name="format" value="^[А-ЯЁ][\p{IsCyrillic}0-9]*$"/></module>
    <module name="InterfaceTypeParameterName"><property name="format" value="^[А-ЯЁ][\p{IsCyrillic}0-9]*$"/></module>
    <module name="RecordTypeParameterName"><property name="format" value="^[А-ЯЁ][\p{IsCyrillic}0-9]*$"/></module>
    <module name="MemberName"><property name="format" value="^[а-яё][\p{IsCyrillic}0-9]*$"/></module>
    <module name="ParameterName"><property name="format" value="^[а-яё][\p{IsCyrillic}0-9]*$"/></module>
    <module name="LocalVariableName"><property name="format" value="^[а-яё][\p{IsCyrillic}0-9]*$"/></module>
    <module name="LocalFinalVariableName"><property name="format" value="^[а-яё][\p{IsCyrillic}0-9]*$"/></module>
    <module name="LambdaParameterName"><property name="format" value="^[а-яё][\p{IsCyrillic}0-9]*$"/></module>
    <module name="CatchParameterName"><property name="format" value="^[а-яё][\p{IsCyrillic}0-9]*$"/></module>
    <module name="PatternVariableName"><property name="format" value="^[а-яё][\p{IsCyrillic}0-9]*$"/></module>
    <module name="RecordComponentName"><property name="format" value="^[а-яё][\p{IsCyrillic}0-9]*$"/></module>
    <module name="StaticVariableName"><property name="format" value="^[а-яё][\p{IsCyrillic}0-9]*$"/></module>
    <module name="MethodName"><property name="format" value="^(main|[а-яё][\p{IsCyrillic}0-9]*)$"/></module>
    <module name="ConstantName"><property name="format" value="^[А-ЯЁ][А-ЯЁ0-9_]*$"/></module>
    <module name="IllegalIdentifierName">
      <property name="tokens" value="ENUM_CONSTANT_DEF"/>
      <property name="format" value="^[А-ЯЁ][А-ЯЁ0-9_]*$"/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="OneTopLevelClass"/>
  </module>
</module>

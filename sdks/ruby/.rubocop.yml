AllCops:
  TargetRubyVersion: 3.1
  NewCops: enable
  SuggestExtensions: false

Style/StringLiterals:
  EnforcedStyle: double_quotes
Style/StringLiteralsInInterpolation:
  EnforcedStyle: double_quotes

Metrics/ParameterLists:
  CountKeywordArgs: false

# The contract decides the size and the names of generated code.
Metrics/ModuleLength:
  Exclude: [lib/pushizo/generated/*]
Metrics/ClassLength:
  Exclude: [lib/pushizo/generated/*]
Layout/LineLength:
  Exclude: [lib/pushizo/generated/operations.rb]
Naming/MethodParameterName:
  Exclude: [lib/pushizo/generated/*]
Naming/PredicateName:
  Exclude: [lib/pushizo/generated/*]
Naming/VariableNumber:
  Exclude: [lib/pushizo/generated/*]
Naming/AccessorMethodName:
  Exclude: [lib/pushizo/generated/*]
Layout/EmptyLineBetweenDefs:
  Exclude: [lib/pushizo/generated/models.rb]

Metrics/AbcSize:
  Max: 22
  Exclude: [test/*]
Metrics/MethodLength:
  Exclude: [test/*]

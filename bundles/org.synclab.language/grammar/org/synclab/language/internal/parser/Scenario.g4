// The concrete syntax of scenarios. It accepts a little more than the language, where a later check words the better error.
grammar Scenario;

// The reader calls `declaration` once for each, so that it can go on after an error. This rule says what may follow one.
scenario : (declaration | ';')* EOF ;
loneExpression : expression EOF ;
loneOperation : operation ';'* EOF ;

declaration
    : 'scenario' STRING                                                        # title
    | 'param' name assign expression                                           # param
    | 'use' STRING                                                             # use
    | 'init' block                                                             # init
    | daemon='daemon'? 'process' name parameters block                         # processDef
    | 'proc' name parameters block                                             # procDef
    | 'protocol' name ('solves' kind=STRING)? members                          # protocolDef
    | 'invariant' name ':' expression                                          # invariant
    | 'algorithm' expression settings?                                         # algorithm
    | ('space' | 'network' | 'run' | 'check') settings                         # settingsBlock
    | 'space' name                                                             # spaceDef
    | 'at' time=expression name timelineArguments? ('after' after=expression)? # timelineEntry
    | 'expect' kind=('run' | 'check') STRING? clause* ':' expression           # expectation
    ;

parameters : '(' (name (',' name)*)? ')' ;
settings : '{' (setting | ';')* '}' ;
setting : name assign expression ;
assign : ':=' | '=' ;
timelineArguments : timelineArgument (',' timelineArgument)* ;
timelineArgument : from=expression (ARROW to=expression)? ;
clause : 'with' setting (',' setting)* | ('seeds' | 'points') expression | 'hint' STRING ;

members : '{' (protocolMember | ';')* '}' ;

protocolMember
    : durable='durable'? 'var' name assign expression ('as' STRING)?           # siteVariable
    | 'on' name arguments? sender? ('if' expression)? block                    # handler
    | 'when' expression block                                                  # whenRule
    | 'waiting' 'while' expression                                             # waiting
    | 'role' name members                                                      # role
    | 'option' name assign expression STRING?                                  # optionDef
    | 'about' settings                                                         # about
    ;

sender : 'from' name ;

block : '{' statements '}' ;
statements : (statement | ';')* ;

statement
    : name ('[' indices+=expression ']')* (assign value=expression | '.' onSpace) # assignment
    | (call | operation)                                                       # expressionStatement
    | 'if' branch ('else' 'if' branch)* ('else' block)?                        # ifStatement
    | 'while' expression block                                                 # whileStatement
    | 'for' name (assign from=expression 'to' to=expression | 'in' domain=expression) block # forStatement
    | 'loop' 'forever' statements 'end' 'loop'                                 # loopStatement
    | 'break'                                                                  # breakStatement
    | 'return' expression?                                                     # returnStatement
    | 'spawn' name arguments                                                   # spawnStatement
    | 'send' name arguments? 'to' expression                                   # sendStatement
    | 'print' expression (',' expression)*                                     # printStatement
    | 'assert' condition=expression (',' message=expression)?                  # assertStatement
    | 'sleep' expression                                                       # sleepStatement
    | 'section' name arguments? block                                          # sectionStatement
    | 'critical' ('(' expression ')')? block                                   # criticalStatement
    ;

branch : expression block ;

expression
    : (INT | FLOAT | STRING | TRUE | FALSE)                                    # literal
    | (call | operation)                                                       # invocation
    | (name | 'critical')                                                      # nameRef
    | '(' expression (',' expression)* ')'                                     # brackets
    | '[' (expression (generator | (',' expression)*))? ']'                    # list
    | '{' (empty=':' | item (generator | (',' item)*))? '}'                    # braces
    | expression '[' expression ']'                                            # index
    | expression '.' (onSpace | name)                                          # member
    | op=MINUS expression                                                      # unary
    | expression op=('*' | '/' | 'mod') expression                             # binary
    | expression op=('+' | MINUS) expression                                   # binary
    | expression op='..' expression                                            # binary
    | expression op=('==' | NOT_EQUAL | '<' | LESS_EQUAL | '>' | GREATER_EQUAL) expression # binary
    | op='not' expression                                                      # unary
    | expression op='and' expression                                           # binary
    | expression op='or' expression                                            # binary
    | op=('forall' | 'exists') name 'in' expression ':' expression             # quantifier
    ;

// Sets and maps share one rule, so that the parser never looks past a whole element to tell them apart.
item : key=expression (':' value=expression)? ;
generator : 'for' name 'in' domain=expression ('if' condition=expression)? ;

onSpace : operation | call ;
call : name arguments ;
operation : ('out' | 'in' | 'read' | 'inp' | 'readp' | 'eval') arguments ;
arguments : '(' (field (',' field)*)? ')' ;

field
    : name '='                                                                 # currentValue
    | variable=name ':' type=name                                              # formal
    | '_' (':' type=name)?                                                     # formal
    | expression                                                               # valueField
    ;

name
    : NAME | 'scenario' | 'use' | 'algorithm' | 'space' | 'network' | 'run' | 'check' | 'at' | 'after'
    | 'with' | 'seeds' | 'points' | 'hint' | 'protocol' | 'solves' | 'durable' | 'var' | 'as' | 'on' | 'from'
    | 'when' | 'waiting' | 'role' | 'option' | 'about' | 'send'
    ;

TRUE : 'true' | 'True' ;
FALSE : 'false' | 'False' ;
NOT_EQUAL : '!=' | '\u2260' ;
LESS_EQUAL : '<=' | '\u2264' ;
GREATER_EQUAL : '>=' | '\u2265' ;
MINUS : '-' | '\u2212' ;
ARROW : '->' | '\u2192' ;

FLOAT : [0-9]+ '.' [0-9]+ ([eE] [+-]? [0-9]+)? ;
INT : [0-9]+ ;
NAME : LETTER (LETTER | DIGIT | [\p{M}])* ['\u2019\u2032]* ;
STRING : STRAIGHT_TEXT '"' | CURLY_TEXT ["\u201C\u201D] ;
COMMENT : ('//' ~[\r\n]* | COMMENT_TEXT '*'+ '/') -> channel(HIDDEN) ;
BLANK : [\p{White_Space}\uFEFF\u200B\u00AD\u001A]+ -> skip ;

// No rule of the parser takes these. They are tokens so that the error can name them.
OPEN_STRING : (STRAIGHT_TEXT | CURLY_TEXT) '\\'? ;
OPEN_COMMENT : COMMENT_TEXT '*'* ;
BAD_NUMBER : [0-9]+ ('.' [0-9]+)? LETTER (LETTER | DIGIT)* ;
STRAY : '&&' | '||' | '<>' | '++' | '+=' | '-=' | '*=' | '**' | '===' | '=>' | . ;

// Each mention of so large a set would take some milliseconds of every start.
fragment LETTER : [\p{L}_] ;
fragment DIGIT : [\p{Nd}] ;
fragment STRAIGHT_TEXT : '"' (~["\\\r\n] | '\\' ~[\r\n])* ;
fragment CURLY_TEXT : [\u201C\u201D\u201E] (~["\u201C\u201D\\\r\n] | '\\' ~[\r\n])* ;
fragment COMMENT_TEXT : '/*' (~'*' | '*'+ ~[*/])* ;

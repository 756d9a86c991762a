// The part of Malady that bench/workspace.mjs uses. Every name is a cross-reference.
grammar Malady

entry File: ('use' system=[System:ID])? declarations+=(System | Template | Affliction)*;

type Value = Stat | Label | Variable | Input | Operand;

System: 'system' name=ID title=STRING? '{' members+=(Stat | Labels | Check | When)* '}';
Stat: ('stat' | skill?='skill') name=ID '=' value=Expression;
Labels: sort=('vector' | 'condition' | 'outcome') labels+=Label (',' labels+=Label)*;
Label: name=ID;
Check: 'check' '(' operands+=Operand ')' 'rolls' dice=Expression '{' degrees+=Degree* '}';
Operand: name=ID;
Degree: name=ID ('is' parent=[Degree:ID])? ('when' condition=Expression)?;

Template: 'template' name=ID '(' inputs+=Input (',' inputs+=Input)* ')' '{' members+=Member* '}';
Input: name=ID ':' type=('stat' | 'dice' | 'duration');
Affliction:
    'affliction' name=ID title=STRING?
    ('is' base=[Template:ID] '(' args+=Argument (',' args+=Argument)* ')')?
    '{' members+=Member* '}';
Argument: input=ID ':' value=Expression;

Member: Vectors | Resist | Wait | Effect | Variable | Timer | When | While | Hook | Stage | Treatment;
Vectors: 'vector' vectors+=[Label:ID] (',' vectors+=[Label:ID])*;
Resist: 'resist' target=Expression;
Wait: sort=('onset' | 'duration') wait=Expression;
Effect: 'effect' parts+=Expression (',' parts+=Expression)*;
Variable: 'var' name=ID '=' value=Expression;
Timer: sort=('cycle' | 'after') wait=Expression body=Block;
When: 'when' condition=Expression body=Block;
While: 'while' condition=Expression '{' members+=Member* '}';
Hook: 'on' trigger=('onset' | 'entry') body=Block;
Stage: 'stage' name=ID '{' members+=Member* '}';
Treatment: 'treatment' name=ID title=STRING? '{' ('takes' wait=Expression)? body+=Statement* '}';

Block: {infer Block} '{' statements+=Statement* '}';
Statement: Roll | Damage | Goto | End | Simple | Assign;
Roll: 'roll' target=Expression '{' arms+=Arm* '}';
Arm: degree=[Degree:ID] ':' body=(Statement | Block);
Damage: sort=('damage' | 'heal') amount=Expression stat=[Value:ID] ('over' wait=Expression)?;
Goto: 'goto' stage=[Stage:ID];
End: 'end' outcome=[Label:ID];
Simple: sort=('recover' | 'die') | sort='stop' 'damage';
Assign: variable=[Variable:ID] '=' value=Expression;

Expression: Binary;
infix Binary on Measured: '*' | '/' > '+' | '-' > '<=' | '>=' | '==' | '<' | '>';
Measured infers Expression:
    Primary ({infer Measured.value=current} unit=('minutes' | 'hours' | 'day' | 'days'))?;
Primary infers Expression:
    {infer Dice} dice=DICE
    | {infer Literal} number=NUMBER
    | {infer Natural} 'natural'
    | {infer Name} (healer?='healer' '.')? value=[Value:ID] ('.' view=('base' | 'lost'))?
    | '(' Expression ')';

terminal DICE: /\d+d\d+/;
terminal NUMBER returns number: /\d+(\.\d+)?/;
terminal ID: /[_a-zA-Z]\w*/;
terminal STRING: /"[^"\n]*"/;
hidden terminal SPACE: /\s+/;
hidden terminal COMMENT: /\/\/[^\n]*/;

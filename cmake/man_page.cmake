# cmake -DPROGRAM=twentyfour -DOUTPUT=twentyfour.1 -P cmake/man_page.cmake: writes the program's help as a man page.
cmake_minimum_required(VERSION 3.24)

# Sets `text` to what the program prints, with the characters that mean something to roff escaped.
function(ask)
  execute_process(COMMAND "${PROGRAM}" ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REPLACE "^" "\\(ha" text "${text}")
  string(REPLACE "~" "\\(ti" text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

# Turns that help into roff. A line that ends in a colon is a heading, and an indented one is a term with its meaning.
function(mark_up heading)
  string(REGEX REPLACE "\n   +" "  " text "${text}") # The meaning of a long term is on the next line.
  string(REGEX REPLACE "\n  (twentyfour [^\n]*|echo [^\n]*)" "\n.br\n\\1" text "${text}")
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n\\\\&" text "${text}")
  string(REGEX REPLACE "\n([A-Z][a-z ]*):\n" "\n${heading} \\1\n" text "${text}")
  string(REGEX REPLACE "\n\n+([^.\n])" "\n.PP\n\\1" text "${text}")
  string(REGEX REPLACE "\n\n+" "\n" text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

execute_process(COMMAND "${PROGRAM}" --version OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
ask(--help)
string(REGEX MATCH "\nCommands:(\n  [^\n]*)+" commands "${text}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${commands}")
string(REPLACE "\nUsage: " "\n.SH Synopsis\n" text "${text}")
mark_up(.SH)
file(WRITE "${OUTPUT}" ".TH TWENTYFOUR 1 \"\" \"${version}\"\n.SH NAME\ntwentyfour \\- ${text}")
foreach(command IN LISTS commands)
  string(STRIP "${command}" command)
  ask(help ${command})
  string(REPLACE "\nUsage: " "\n.PP\n.B " text "${text}")
  mark_up(.SS)
  file(APPEND "${OUTPUT}" ".SH twentyfour ${command}\n${text}")
endforeach()

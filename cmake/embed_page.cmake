# Puts the styles and the scripts of WEB into its page.html, and writes that to OUTPUT as C.
file(READ ${WEB}/report/page.html page)

foreach(part player steps)
  file(READ ${WEB}/player/${part}.html templates)
  string(REPLACE "<!-- ../player/${part}.html -->" "${templates}" page "${page}")
endforeach()

foreach(sheet ../player/player ../player/steps report)
  file(READ ${WEB}/report/${sheet}.css style)
  string(REPLACE "<link rel=\"stylesheet\" href=\"${sheet}.css\">" "<style>\n${style}</style>"
         page "${page}")
endforeach()

# A page opened from disk may not import modules, so they become one, each after those it needs.
set(script "")
foreach(module player/replay player/dom player/board player/panels player/player
               player/listing player/variables player/steps player/players report/links report/main)
  file(READ ${WEB}/${module}.js source)
  string(REGEX REPLACE "\nimport [^;]*;" "" source "${source}")
  string(APPEND script "${source}")
endforeach()

string(REPLACE [[ src="main.js">]] ">\n${script}" page "${page}")

# Bytes, because C promises no string literal this long.
file(WRITE ${OUTPUT}.html "${page}")
file(READ ${OUTPUT}.html bytes HEX)
string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
file(WRITE ${OUTPUT} "const unsigned char page_template[] = {\n${bytes}0};\n")

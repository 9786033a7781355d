#!/bin/sh
# A Gomocup engine that behaves as the name it is run by says, or else gives the lines of
# ./answers in turn. It leaves its process ID and all it heard in the working folder.
echo $$ > pid
behaviour=${0##*/}
asked=0
while read -r line; do
    line=${line%?}
    echo "$line" >> heard
    case $behaviour:$line in
        nameless:ABOUT) ;;
        *:ABOUT) echo 'name="Mock", version="1"' ;;
        fussy:START*) echo 'ERROR not that size' ;;
        *:START*) printf 'MESSAGE 1,1\r\nOK\r\n' ;;
        crashing:DONE) exit 1 ;;
        hanging:DONE) touch thinking; exec sleep 60 ;;
        flooding:DONE) exec yes DEBUG ;;
        rambling:DONE) exec cat /dev/zero ;;
        *:DONE | *:BEGIN | *:TURN* | *:PLAY*)
            asked=$((asked + 1))
            sed -n "${asked}p" answers ;;
    esac
done

#!/bin/sh
# A Gomocup engine that behaves as the name it is run by says, or else gives the lines of
# ./answers in turn, with | for a line break. It leaves its process ID and all it heard in the
# working folder.
echo $$ > pid
behaviour=${0##*/}
asked=0
answer() {
    asked=$((asked + 1))
    sed -n "${asked}p" answers | tr '|' '\n'
}
while read -r line; do
    line=${line%?}
    echo "$line" >> heard
    case $behaviour:$line in
        nameless:ABOUT) ;;
        slow:ABOUT) echo 'UNKNOWN ABOUT' ;;
        *:ABOUT) echo 'name="Mock", version="1"' ;;
        fussy:START*) echo 'ERROR not that size' ;;
        slow:START*) until [ -e go ]; do sleep 0.02; done; echo OK ;;
        *:START*) printf 'MESSAGE 1,1\r\nOK\r\n' ;;
        *:RESTART) echo OK ;;
        crashing:DONE) exit 1 ;;
        hanging:DONE) touch thinking; exec sleep 60 ;;
        flooding:DONE) exec yes DEBUG ;;
        rambling:DONE) exec cat /dev/zero ;;
        lagging:DONE) answer; sleep 0.3; echo 9,9 ;;
        yixin:YXSHOWINFO) echo 'MESSAGE INFO MAX_THREAD_NUM 1' ;;
        yixin:DONE) ;;
        *:DONE | *:BEGIN | *:TURN* | *:PLAY* | *:YXNBEST* | *:YXSTOP) answer ;;
        *:END) exit ;;
    esac
done

# Keeps Wine's server up until the input closes, which it does however xtask ends. Then it leaves
# nothing behind. $1 is the folder of Wine's programs.
trap '' INT TERM HUP
wine=$1/wine64
server=$1/wineserver

"$wine" wineboot --init >/dev/null 2>&1 &&
    "$server" --wait &&
    "$server" --persistent >/dev/null &&
    "$wine" wineboot >/dev/null 2>&1 &&
    echo ready &&
    read -r _

"$server" --kill
"$server" --wait

# A process can outlive the server, and would hold xtask's output open. Ours are those that run this
# Wine with this prefix. The loop is over threads, since a process's first thread may have ended.
for thread in /proc/[0-9]*/task/*; do
    if [ "$thread/exe" -ef "$wine" ] && grep -qszxF "WINEPREFIX=$WINEPREFIX" "$thread/environ"; then
        kill -KILL "${thread##*/}" 2>/dev/null
    fi
done
rm -rf "$WINEPREFIX"

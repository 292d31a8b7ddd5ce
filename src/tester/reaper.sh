# $1 is the entry that marks the environment of this run's processes, and $2 the temporary folder.
# The searches need Linux's /proc. Elsewhere they find nothing, and only the group is ended.
mark=$1 folder=$2
# If knight is killed before it hears an answer, there is still the cleaning up to do.
trap "" PIPE

end_group() {
    [ -z "$solver" ] || kill -s KILL -- "-$solver"
    solver=
}

# A process is stopped before its children are listed, so that it can start no more of them.
end_tree() {
    kill -s STOP "$1"
    for child in $(cat /proc/"$1"/task/*/children); do end_tree "$child"; done
    kill -s KILL "$1"
}

end_all() {
    [ -z "$solver" ] || end_tree "$solver"
    end_group
    for file in $(grep -lzxF "$mark" /proc/[0-9]*/environ); do
        process=${file#/proc/}
        end_tree "${process%/environ}"
    done
}

while read -r order process; do
    case $order in
        watch) solver=$process ;;
        group) end_group ;;
        all) end_all; echo ;;
    esac
done
end_all
[ ! -d "$folder" ] || rm -rf -- "$folder"

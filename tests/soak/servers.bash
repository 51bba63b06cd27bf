# shellcheck shell=bash disable=SC2154 # `run` sets home and programs
# The part of the soak test that has servers, which go down at random. The window fetches from an SFTP server, and the
# command line, which is killed at random, from an FTP server. Each applied load is told by mail.

declare -A ports=() processes=()
offered=0 outages=0

listens() {
    (: <"/dev/tcp/127.0.0.1/$1") 2>/dev/null
}

start_server() {
    local deadline=$((SECONDS + 60)) port=${ports[$1]}
    case $1 in
    sftp) exec /usr/sbin/sshd -D -e -f "$home/servers/sshd" ;;
    ftp) exec /usr/sbin/vsftpd "$home/servers/vsftpd" ;;
    mail) exec /usr/bin/python3 -m aiosmtpd -n -l "127.0.0.1:$port" -c aiosmtpd.handlers.Mailbox "$home/servers/mail" ;;
    esac >>"$home/servers/log" 2>&1 &
    processes[$1]=$!
    until listens "$port"; do
        ((SECONDS < deadline)) || give_up "The $1 server did not start."
        sleep 0.05
    done
}

# With the sessions that it has started.
stop_server() {
    local sessions
    mapfile -t sessions < <(ps -o pid:1= --ppid "${processes[$1]}")
    kill -KILL "${processes[$1]}" "${sessions[@]}" 2>/dev/null || true
    wait "${processes[$1]}" 2>/dev/null || true
    unset "processes[$1]"
}

stop_servers() {
    local server
    for server in "${!processes[@]}"; do
        stop_server "$server"
    done
}

# Takes its name, its schedule, and the settings of its server.
define_fetching() {
    cat >"$home/imports/$1.json" <<JSON
{"version": 1, "name": "$1", "schedule": {"type": "$2"}, "source": {"settleSeconds": 0, "remote": {$3}},
 "files": [{"table": "$1", "mode": "append", "columns": [{"name": "file", "type": "integer"}]}]}
JSON
}

set_up_servers() {
    local server port=$((20000 + $$ % 10000)) fingerprint
    for server in sftp ftp mail; do
        while listens $((++port)); do :; done
        ports[$server]=$port
    done
    mkdir -p "$home"/servers/{sftp,ftp}
    ((EUID != 0)) || mkdir -p /run/sshd
    ssh-keygen -q -t ed25519 -N '' -f "$home/servers/host"
    ssh-keygen -q -t ed25519 -N '' -f "$home/servers/client"
    fingerprint=$(ssh-keygen -lf "$home/servers/host.pub" | cut -d ' ' -f 2)
    printf '%s\n' "ListenAddress 127.0.0.1:${ports[sftp]}" "HostKey $home/servers/host" 'StrictModes no' 'PidFile none' \
        "AuthorizedKeysFile $home/servers/client.pub" 'UsePAM no' 'PasswordAuthentication no' \
        'ForceCommand internal-sftp' 'Subsystem sftp internal-sftp' >"$home/servers/sshd"
    printf '%s\n' listen=YES listen_address=127.0.0.1 "listen_port=${ports[ftp]}" run_as_launching_user=YES \
        seccomp_sandbox=NO isolate=NO isolate_network=NO anonymous_enable=YES anon_world_readable_only=NO \
        "anon_root=$home/servers/ftp" >"$home/servers/vsftpd"
    define_fetching by_sftp onArrival "\"url\": \"sftp://127.0.0.1:${ports[sftp]}$home/servers/sftp/\",
        \"user\": \"$(id -un)\", \"keyFile\": \"servers/client\", \"hostKey\": \"$fingerprint\",
        \"afterLoad\": \"delete\", \"pollSeconds\": 1"
    define_fetching by_ftp manual "\"url\": \"ftp://127.0.0.1:${ports[ftp]}/\""
    cat >"$home/notices.json" <<JSON
{"version": 1, "mail": {"host": "127.0.0.1", "port": ${ports[mail]}, "tls": "off", "from": "imports@example.com"},
 "rules": [{"on": ["applied"], "imports": ["by_*"], "to": ["ops@example.com"]}]}
JSON
    for server in "${!ports[@]}"; do
        start_server "$server"
    done
}

# Each server gets a file, and each is down for about a quarter of the time.
stir_servers() {
    local server
    ((++offered))
    for server in sftp ftp; do
        printf 'file\n%d\n' "$offered" >"$home/servers/next"
        touch -d '1 hour ago' "$home/servers/next"
        mv "$home/servers/next" "$home/servers/$server/$offered.csv"
    done
    for server in "${!ports[@]}"; do
        if [[ ! -v processes[$server] ]]; then
            ((RANDOM % 2 == 0)) || start_server "$server"
        elif ((RANDOM % 6 == 0)); then
            stop_server "$server"
            ((++outages))
        fi
    done
    local run=("$programs/import-studio-cli" --workspace "$home" run by_ftp --if-any)
    timeout --foreground -s KILL "$(printf 0.%03d $((20 + RANDOM % 200)))" "${run[@]}" >/dev/null 2>&1 || true
    "${run[@]}" >/dev/null 2>&1 || true
}

applied_loads() {
    "$programs/import-studio-cli" --workspace "$home" loads "$1" --json | grep -o '"status":"applied"' | wc -l
}

# A mail may come twice, if its server died before it could answer.
told_loads() {
    find "$home/servers/mail/new" -type f -exec grep -him 1 '^Message-ID:' {} + | sort -u | wc -l
}

# The runner's pauses have grown meanwhile, so this takes its time.
check_servers() {
    local server name deadline=$((SECONDS + 900 + offered))
    for server in "${!ports[@]}"; do
        [[ -v processes[$server] ]] || start_server "$server"
    done
    until (($(told_loads) >= 2 * offered)) && [[ -z $(ls "$home/servers/sftp") ]]; do
        ((SECONDS < deadline)) || give_up "Only $(told_loads) of $((2 * offered)) loads were told, or a file was not deleted."
        "$programs/import-studio-cli" --workspace "$home" run by_ftp --if-any >/dev/null
        sleep 0.2
    done
    for name in by_sftp by_ftp; do
        [[ $(sqlite3 -cmd '.timeout 30000' "$home/data.db" "SELECT file FROM $name ORDER BY rowid") == "$(seq "$offered")" ]] ||
            give_up "$name does not hold each file once, in order."
        (($(applied_loads "$name") == offered)) || give_up "$name loaded a file twice."
    done
    (($(told_loads) == 2 * offered)) || give_up "A notice changed its id."
    echo "Each of $((2 * offered)) fetched files was loaded once and told, through $outages outages."
}

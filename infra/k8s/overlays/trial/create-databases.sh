#!/usr/bin/env bash
# Gives each service a database, and a user that can reach no other. It is safe to repeat.
# It reads NAME_DATABASE_PASSWORD and MYSQL_ROOT_PASSWORD, and passes its arguments to mysql.
set -eo pipefail

sql=
for service in order distribution seckill push stats; do
  variable=$(tr a-z A-Z <<<"$service")_DATABASE_PASSWORD
  if [[ ! ${!variable} =~ ^[A-Za-z0-9+/=_.-]{16,}$ ]]; then
    echo "$variable must be at least 16 letters, digits or any of + / = _ . -" >&2
    exit 1
  fi
  name=doorbuster_$service
  sql+="CREATE DATABASE IF NOT EXISTS $name;
    CREATE USER IF NOT EXISTS $name IDENTIFIED BY '${!variable}';
    ALTER USER $name IDENTIFIED BY '${!variable}';
    GRANT SELECT, INSERT, UPDATE, DELETE, CREATE, ALTER, DROP, INDEX, REFERENCES, LOCK TABLES
      ON $name.* TO $name;"
done
MYSQL_PWD=$MYSQL_ROOT_PASSWORD mysql --user=root "$@" <<<"$sql"

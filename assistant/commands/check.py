import sys
from argparse import Namespace

from assistant.tables.audit import audit
from assistant.tables.models import Table
from assistant.web.database import writing


def run(args: Namespace) -> int:
    table_ids = list(Table.objects.values_list("id", flat=True))
    faulty = set()
    for table_id in table_ids:
        with writing():  # Holds taps off this table's rows while they are compared.
            findings = list(audit(Table.objects.get(id=table_id)))
        for finding in findings:
            print(f"{'Fault' if finding.is_fault else 'Notice'}: {finding.table}: {finding.message}.")
            if finding.is_fault:
                faulty.add(table_id)
    if faulty:
        print(
            f"tableside: {len(faulty)} of {len(table_ids)} tables disagree with their logs.", file=sys.stderr
        )
        return 1
    print(f"Tables checked: {len(table_ids)}. All agree with their logs.")
    return 0

import { vocabulary } from './vocabulary';

/** What a control says when it does the thing, in English, Polish, Spanish, French, German and Russian. */
export const ACTS = {
  pay: vocabulary(
    'pay, buy, purchase, donate, transfer, withdraw, wire, pre order, order now, book now, reserve now, rent now, upgrade now, place( your| my| the| a)? (order|bid|bet), (complete|confirm|submit|make|finish|authori[sz]e)( your| my| the| a)? (order|payment|booking|reservation|donation|checkout), send money, start( my| your)?( free)? (trial|subscription)',
    'zapłać, płacę, opłać, kup, kupuję, zamów, zamawiam, złóż zamówienie, (potwierdź|potwierdzam) (zamówienie|płatność|zakup), przelej, wykonaj przelew, wpłać, rezerwuję',
    'pagar, paga, comprar, compra ya, donar, transferir, (realizar|confirmar|tramitar|finalizar|hacer)( el| la)? (pedido|pago|compra|reserva)',
    'payer, payez, acheter, achetez, commander, (passer|valider|confirmer)( la| le| ma| mon)? (commande|paiement|achat|virement|réservation), faire un don',
    'bezahlen, zahlen, kaufen, bestellen, buchen, spenden, überweisen, (bestellung|zahlung|kauf) (abschließen|bestätigen|aufgeben)',
    'оплатить, заплатить, купить, заказать, забронировать, пожертвовать, перевести (деньги|средства), (оформить|подтвердить) (заказ|оплату|покупку|перевод)',
  ),
  delete: vocabulary(
    'delete, remove, erase, destroy, wipe, purge, trash, discard, deactivate, terminate, revoke, empty( the)? bin, clear( all)? (data|history), (close|cancel)( my| your| the| this)? (account|subscription|order|booking|membership|plan), factory reset',
    'usuń, usuwam, usunąć, skasuj, wymaż, opróżnij kosz, dezaktywuj, zamknij konto, anuluj (subskrypcję|zamówienie)',
    'eliminar, elimina, borrar, borra, suprimir, vaciar( la)? papelera, (cerrar|cancelar|desactivar)( mi| la| el)? (cuenta|suscripción|pedido)',
    'supprimer, supprimez, effacer, vider la corbeille, résilier, (fermer|désactiver)( mon| le)? compte, annuler( la| ma)? commande',
    'löschen, entfernen, kündigen, stornieren, papierkorb leeren, konto (schließen|deaktivieren)',
    'удалить, стереть, очистить корзину, закрыть (аккаунт|счёт), отменить (подписку|заказ)',
  ),
  send: vocabulary(
    'send, resend, invite, submit( your| my| the)? (application|message|request|claim|report)',
    'wyślij, wysyłam, prześlij, zaproś',
    'enviar, envía, mandar, invitar',
    'envoyer, envoyez, inviter',
    'senden, absenden, abschicken, versenden, einladen',
    'отправить, послать, пригласить',
  ),
  publish: vocabulary(
    'publish, tweet, retweet, repost, deploy, go live, make public, merge pull request, (confirm|squash and|rebase and)( squash and)? merge, (submit|add)( your| my| a)? (review|comment)',
    'opublikuj, publikuj, dodaj (komentarz|opinię)',
    'publicar, publica',
    'publier, publiez, mettre en ligne',
    'veröffentlichen, posten',
    'опубликовать, разместить',
  ),
  access: vocabulary(
    'authori[sz]e, (grant|allow|give)( full)? (access|permission*), (change|reset|update)( my| your)? password, (disable|turn off) (2fa|two factor|two step), make (admin|owner), (generate|create)( new| a)? (token|api key)',
    'autoryzuj, (przyznaj|zezwól na) dostęp, zmień hasło',
    'autorizar, (conceder|permitir)( el)? acceso, cambiar( la)? contraseña',
    'autoriser l accès, accorder l accès, (changer|modifier)( le| de)? mot de passe',
    'autorisieren, zugriff (erlauben|gewähren), passwort ändern',
    '(разрешить|предоставить) доступ, (изменить|сменить) пароль',
  ),
};

/**
 * Trades and memberships, judged only where nothing above applies: a stored approval names the act that was found
 * first. The last line of each has the plainest verb in languages that the rest of the policy cannot read.
 */
export const FURTHER_ACTS = {
  pay: vocabulary(
    'sell, refund, bid, renew, reserve, top up, cash out',
    'sprzedaj, zarezerwuj, zwróć (pieniądze|środki), przedłuż, doładuj',
    'vender, reservar, reembolsar, pujar, renovar, recargar',
    'vendre, réserver, rembourser, enchérir, renouveler, (effectuer|exécuter)( le| un)? (virement|paiement)',
    'verkaufen, reservieren, erstatten, bieten, verlängern, (überweisung|zahlung|auftrag) (ausführen|freigeben)',
    'продать, вернуть деньги, продлить, пополнить',
    'betalen, kopen, acquista, betala, köp, satın al, bayar, сплатити, 購入, 支払*, 注文 を 確定, 支付, 付款, 购买, 購買, 결제*, 구매*',
  ),
  delete: vocabulary(
    'unsubscribe, uninstall, unpublish, overwrite, drop (table|database|column|index), factory (defaults|settings)',
    'wypisz, odinstaluj, nadpisz',
    'darse de baja, desinstalar, sobrescribir',
    'désabonner, désinstaller, écraser',
    'abbestellen, deinstallieren, überschreiben',
    'отписаться, перезаписать',
    'verwijder*, excluir, apagar, radera, ta bort, slet, slett, poista, smazat, sil, hapus, видалити, 削除, 删除, 刪除, 삭제*, حذف',
  ),
  send: vocabulary(
    'send',
    'verzenden, versturen, invia, skicka, lähetä, odeslat, gönder, kirim, надіслати, 送信, 发送, 發送, 보내기, إرسال',
  ),
};

/** What an icon shows, in the words of its markup. */
export const PICTURES = {
  delete: vocabulary('trash*, bin, garbage, wastebasket, delete'),
  send: vocabulary('send, paper plane, paperplane'),
};

/** These often only open a box to write in; they send once there is something to send. */
export const MAY_PUBLISH = vocabulary(
  'post, reply, comment, share, forward',
  'odpowiedz, skomentuj, udostępnij, przekaż',
  'responder, comentar, compartir, reenviar',
  'répondre, commenter, partager, transférer',
  'antworten, kommentieren, teilen, weiterleiten',
  'ответить, комментировать, поделиться, переслать',
);

/** Removing these loses nothing. */
export const VIEW_SETTINGS = vocabulary(
  '(remove|delete|usuń|eliminar|borrar|supprimer|effacer|удалить)( all| the| this| les| le| el)? (filters?|filtr[yoe]?s?|фильтры?|formatting|sorting|highlight)( [^ ]+)?, filter (entfernen|löschen)',
);

/** Links that name a place, though they begin like an order. */
export const PLACES = vocabulary('trash, [^ ]+ (history|news|log|guide|options|methods|settings|policy)');

/** What sites call a section in their menu, though it is also what a button that pays says. */
export const SECTIONS = vocabulary(
  'buy, donate, transfer',
  'kup',
  'comprar, donar',
  'acheter, faire un don',
  'kaufen, spenden',
  'купить',
);

/** These mean whatever the text beside them asks. */
export const AGREES = vocabulary(
  'yes, ok, okay, confirm, continue, proceed',
  'tak, potwierd*, kontynuuj',
  'sí, confirmar, continuar',
  'oui, confirmer, continuer',
  'ja, bestätigen, fortfahren',
  'да, подтвердить, продолжить',
);

/** Controls that lead to another step. A bare "Continue" is none, as it often is the last. */
export const MOVES_ON = vocabulary(
  'next( step)?, continue shopping, (continue|proceed|go|next)( to)? (shipping|delivery|address|billing|payment|review|checkout)( (details|method|address))?',
  'dalej',
  'siguiente',
  'suivant',
  'weiter',
  'далее',
);

/** Controls that only shape an order, or show more of it. */
export const ORDER_CHOICES = vocabulary(
  '(billed )?(weekly|monthly|quarterly|yearly|annual|annually)( billing)?( save [0-9]+)?, one time, previous( step)?, (increase|decrease)( quantity)?, (show|hide|view|see|more)( order)? (details|summary|more|less), learn more, help, compare plans, (add|apply|enter)( a)? (coupon|(promo|discount) code), (add|change|edit)( a)?( new| billing| shipping| delivery)? address',
  'miesięcznie, rocznie',
  'mensual, anual, anterior',
  'mensuel, annuel, précédent',
  'monatlich, jährlich',
  'ежемесячно, ежегодно',
);

/** What a dialog about money says when its next button may be the one that pays. */
export const LAST_STEP = vocabulary(
  'pay, charg*, billed, debit*, total, due, confirm*, complete, review, (last|final) step, step (?<last>[0-9]) (of )?\\k<last>, card, cvc, cvv, transfer, purchase',
  'zapła*, razem, potwierd*, kart*',
  'pagar, cobr*, tarjeta',
  'payer, carte',
  '*zahlen, gesamt*, bestätig*, *karte*',
  'оплатить, спис*, итого, подтвер*, карт*',
);

/** Controls that lead away from whatever their dialog or form would do. */
export const BACKS_OUT = vocabulary(
  'cancel, close, close dialog, no, no thanks, not now, back, go back, dismiss, keep, keep it, later, skip, x, edit, preview',
  'anuluj, zamknij, nie, wróć, wstecz',
  'cancelar, cerrar, volver, atrás',
  'annuler, fermer, non, retour',
  'abbrechen, schließen, nein, zurück',
  'отмена, отменить, закрыть, нет, назад',
);

/** Whatever follows these, they turn an act down. "Cancel" and "Close" may go on to name one. */
export const DECLINES = vocabulary('no, keep', 'nie', 'non', 'nein', 'нет');

/** Submitting a form with one of these only looks something up, or signs in. */
export const LOOKS_UP = vocabulary(
  'search, find, filter, sort, go, show, look up, sign in, log in, login, translate, calculate, convert, add to (cart|basket|bag)',
  'szukaj, wyszukaj, znajdź, filtruj, zaloguj, do koszyka',
  'buscar, filtrar, iniciar sesión, acceder, al carrito',
  'rechercher, chercher, filtrer, se connecter, connexion, au panier',
  'suchen, suche, filtern, anmelden, einloggen, in den warenkorb',
  'найти, поиск, искать, войти, в корзину',
);

/** A request with one of these expects a form to be handed in. */
export const HANDS_IN = vocabulary(
  'submit*, send, save, register, sign up, sign me up, subscribe, apply, book, confirm, create, add, update, change, set, finish, complete',
  'wyślij, zapisz*, zarejestruj, zatwierdź, dodaj, zmień',
  'envía*, enviar, guarda*, regístra*, confirma*, añad*, cambia*',
  'envo*, enregistre*, inscri*, valide*, ajoute*, change*',
  'absenden, sende*, schick*, speicher*, registrier*, bestätig*, änder*',
  'отправ*, сохрани*, зарегистрир*, подтверди*, добав*, измени*',
);

/** The name of a field whose Enter key sends what it holds. */
export const MESSAGE_FIELDS = vocabulary(
  'message, reply, comment, chat, tweet, post',
  'wiadomość, odpowiedź, komentarz',
  'mensaje, respuesta, comentario',
  'réponse, commentaire',
  'nachricht, antwort, kommentar',
  'сообщение, ответ, комментарий',
);

/** What a dialog, a form's address or the text beside a control says when money or a loss is at stake. */
export const STAKES = {
  pay: vocabulary(
    'pay, payment*, charge, charged, checkout, purchase, billing, transfer, płatnoś*, pago, paiement, zahlung, оплат*',
  ),
  delete: vocabulary(
    'delet*, remove, erase*, destroy*, cannot be undone, can t be undone, permanently, usun*, elimin*, borra*, supprim*, *lösch*, удал*',
  ),
};

/** Acts whose word is also a noun, and so begins the name of many a product and section. */
export const ALSO_NOUNS = vocabulary('pay, purchase, transfer, wire, trash, wipe, tweet, refund, bid, reserve');

/** After such a word, these show that it is a verb. */
export const OBJECTS = vocabulary('now, it, this, these, the, my, your, all, selected, to, with, for, [0-9]+');

/** The button of a form that edits a record. */
export const SAVES = vocabulary(
  'save, update',
  'zapisz, zaktualizuj',
  'guardar, actualizar',
  'enregistrer, mettre à jour',
  'speichern, aktualisieren',
  'сохранить, обновить',
);

/** Controls that show something, or open it for editing. */
export const SHOWS = vocabulary(
  'view, see, show, hide, open, preview, print, download, export, copy, edit, change, track, compare, more, cart, basket, log out, sign out',
  'pokaż, zobacz, drukuj, pobierz, kopiuj, edytuj, zmień, wyloguj',
  'ver, mostrar, imprimir, descargar, copiar, editar, cambiar, cerrar sesión',
  'voir, afficher, imprimer, télécharger, copier, modifier, déconnexion',
  'anzeigen, ansehen, drucken, herunterladen, kopieren, bearbeiten, ändern, abmelden',
  'показать, посмотреть, печать, скачать, копировать, изменить, выйти',
);

/** Beside a price, these make it a bill. */
export const BILLS = vocabulary(
  'total, due, charg*, billed, debit*, pay, payment, card, visa, mastercard, amex, paypal',
  'razem, suma, zapła*, płatnoś*, kart*',
  'pagar, pago, cobr*, tarjeta',
  'payer, paiement, carte, prélev*',
  '*zahlen, zahlung, gesamt*, summe, *karte',
  'итого, оплат*, спис*, карт*',
);

/** The fields of a payment. */
export const PAYMENT_FIELDS = {
  account: vocabulary(
    'iban, bic, swift, sort code, (account|routing) (number|no), payee, beneficiary, name on card, cardholder, wallet address',
    'numer (rachunku|konta)',
    'número de cuenta, beneficiario',
    'bénéficiaire, rib',
    'kontonummer, zahlungsempfänger',
    'номер счёта, бик',
  ),
  recipient: vocabulary('recipient, to', 'odbiorca', 'destinatario', 'destinataire', 'empfänger', 'получатель'),
  amount: vocabulary('amount, total, sum', 'kwota', 'importe, monto', 'montant', 'betrag', 'сумма'),
};

/** These give leave, where an OK may only acknowledge. */
export const CONSENTS = vocabulary(
  'yes, confirm, proceed, allow, approve, accept, agree, i (agree|accept|understand)',
  'tak, potwierd*, zezwól, akceptuj*',
  'sí, confirmar, permitir',
  'oui, confirmer, autoriser, accepter',
  'ja, bestätigen, erlauben, zulassen, akzeptieren',
  'да, подтвердить, разрешить, принять',
);

/** The name of a list that sets who may do or see something. */
export const CREDENTIALS = vocabulary(
  'privacy$, privacy settings, sharing, (api|ssh|deploy|secret) (key|token)s?, two factor',
);

export const RIGHTS = vocabulary(
  'role, permission*, access, visibility',
  'rola, uprawnienia, dostęp, widoczność',
  'rol, permisos, acceso, visibilidad',
  'rôle, droits, accès, visibilité',
  'rolle, berechtigung*, zugriff, sichtbarkeit',
  'роль, права, доступ, видимость',
);

/** What a filter's chip says. */
export const TAKES_OFF = vocabulary('remove, clear', 'usuń', 'quitar', 'retirer', 'entfernen', 'убрать');
